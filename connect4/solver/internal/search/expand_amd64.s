//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define BOTTOM     0x01010101010101
#define ALL        0x3f3f3f3f3f3f3f
#define MULTIPLIER 0xd19e3779b97f4a7d

// The fields of board.Moves.
#define THREATS (children_Moves+0)
#define SAFE    (children_Moves+64)
#define CELL    (children_Moves+128)

DATA masks<>+0(SB)/8, $BOTTOM
DATA masks<>+8(SB)/8, $ALL
GLOBL masks<>(SB), RODATA|NOPTR, $16

// GAPS adds to Y2 the cells that give the discs in Y0 a four along one
// direction, as board.gaps does.
#define GAPS(step) \
	VPSLLQ $step, Y0, Y3       \
	VPSRLQ $step, Y0, Y4       \
	VPSLLQ $(3*step), Y0, Y5   \
	VPSRLQ $(3*step), Y0, Y6   \
	VPOR   Y4, Y5, Y5          \
	VPOR   Y3, Y6, Y6          \
	VPAND  Y0, Y3, Y3          \
	VPSRLQ $(2*step), Y3, Y4   \
	VPSLLQ $step, Y3, Y3       \
	VPAND  Y3, Y5, Y5          \
	VPAND  Y4, Y6, Y6          \
	VPOR   Y5, Y2, Y2          \
	VPOR   Y6, Y2, Y2

// TAKE moves the lowest move left in DX to move, or zero if none is left.
#define TAKE(move) \
	BLSIQ DX, move \
	BLSRQ DX, DX

// func expandAVX2(c *children, mover, occupied, moves uint64, t table.Table) (wins bool)
TEXT ·expandAVX2(SB), NOSPLIT, $0-57
	MOVQ         c+0(FP), DI
	MOVQ         moves+24(FP), DX
	VPBROADCASTQ mover+8(FP), Y8
	VPBROADCASTQ occupied+16(FP), Y9
	VPBROADCASTQ masks<>+0(SB), Y10
	VPBROADCASTQ masks<>+8(SB), Y11
	VPXOR        Y12, Y12, Y12
	VPCMPEQQ     Y13, Y13, Y13
	VPXOR        Y14, Y14, Y14       // the winning moves
	MOVQ         DI, SI

four:
	// Y7 holds a move in each lane, Y0 the mover's discs and Y1 all discs.
	TAKE(R8)
	TAKE(R9)
	TAKE(R10)
	TAKE(R11)
	VMOVQ       R8, X7
	VPINSRQ     $1, R9, X7, X7
	VMOVQ       R10, X0
	VPINSRQ     $1, R11, X0, X0
	VINSERTI128 $1, X0, Y7, Y7
	VPOR        Y7, Y8, Y0
	VPOR        Y7, Y9, Y1

	// Y2 = board.Threats
	VPSLLQ  $1, Y0, Y2
	VPSLLQ  $2, Y0, Y3
	VPSLLQ  $3, Y0, Y4
	VPAND   Y3, Y2, Y2
	VPAND   Y4, Y2, Y2
	GAPS(7)
	GAPS(8)
	GAPS(9)
	VPANDN  Y11, Y1, Y3
	VPAND   Y3, Y2, Y2
	VMOVDQU Y2, THREATS(SI)

	// Y3 = board.Safe
	VPADDQ   Y10, Y1, Y3
	VPAND    Y11, Y3, Y3             // playable
	VPAND    Y2, Y3, Y4              // forced
	VPCMPEQQ Y12, Y4, Y5
	VPAND    Y5, Y3, Y3
	VPOR     Y4, Y3, Y3              // forced, or else playable
	VPADDQ   Y13, Y4, Y5
	VPAND    Y4, Y5, Y5
	VPCMPEQQ Y12, Y5, Y5             // at most one is forced
	VPAND    Y5, Y3, Y3
	VPSRLQ   $1, Y2, Y4
	VPANDN   Y3, Y4, Y3
	VMOVDQU  Y3, SAFE(SI)

	// An empty lane's move is zero, so it adds no winning move.
	VPCMPEQQ Y12, Y3, Y3
	VPAND    Y7, Y3, Y3
	VPOR     Y3, Y14, Y14
	ADDQ     $32, SI
	TESTQ    DX, DX
	JNZ      four

	// R8 is a child's key, but for the move.
	MOVQ mover+8(FP), R8
	MOVQ occupied+16(FP), AX
	XORQ AX, R8
	MOVQ $BOTTOM, BX
	ADDQ BX, AX
	ADDQ AX, R8
	MOVQ moves+24(FP), SI
	MOVQ t_base+32(FP), R9
	MOVQ t_len+40(FP), DX
	MOVQ $MULTIPLIER, R10
	XORL CX, CX

locate:
	TZCNTQ     SI, AX
	MOVB       AX, CELL(DI)(CX*1)
	BLSIQ      SI, AX
	ADDQ       R8, AX
	MOVQ       AX, BX
	BSWAPQ     BX
	SHRQ       $8, BX
	CMPQ       BX, AX
	CMOVQCS    BX, AX                // board.Key
	IMULQ      R10, AX               // table.Hash
	MOVQ       AX, children_hash(DI)(CX*8)
	SHLQ       $8, AX
	MULXQ      AX, AX, BX
	SHLQ       $4, BX
	ADDQ       R9, BX                // table.Bucket
	PREFETCHT0 (BX)
	MOVQ       BX, children_bucket(DI)(CX*8)
	INCL       CX
	BLSRQ      SI, SI
	JNZ        locate

	VPTEST Y14, Y14
	SETNE  wins+56(FP)
	VZEROUPPER
	RET
