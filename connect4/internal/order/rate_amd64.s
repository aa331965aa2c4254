//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA masks<>+0(SB)/8, $0x0302020102010100  // the bits set in each nibble
DATA masks<>+8(SB)/8, $0x0403030203020201
DATA masks<>+16(SB)/8, $0x0f0f0f0f0f0f0f0f
DATA masks<>+24(SB)/8, $0x01010101010101   // board.Bottom
DATA masks<>+32(SB)/8, $0x3f3f3f3f3f3f3f   // board.All
DATA masks<>+40(SB)/8, $0x15151515151515   // board.OddRows
DATA masks<>+48(SB)/8, $0x363636363e3e3e3e // the mask in board.Lifted
DATA masks<>+56(SB)/8, $1
GLOBL masks<>(SB), RODATA|NOPTR, $64

// COUNT adds to Y0 a feature's weight times the bits set in each lane of Y1.
#define COUNT(feature) \
	VPSRLQ       $4, Y1, Y2                         \
	VPAND        Y13, Y1, Y1                        \
	VPAND        Y13, Y2, Y2                        \
	VPSHUFB      Y1, Y12, Y1                        \
	VPSHUFB      Y2, Y12, Y2                        \
	VPADDB       Y2, Y1, Y1                         \
	VPSADBW      Y14, Y1, Y1                        \
	VPBROADCASTD (Weights_Feature+2*feature)(BX), Y2 \
	VPMADDWD     Y2, Y1, Y1                         \
	VPADDD       Y1, Y0, Y0

// LINES counts the lines in Y9 that go through the move, and above it.
#define LINES(here, above) \
	VPAND Y9, Y7, Y1 \
	COUNT(here)      \
	VPAND Y9, Y8, Y1 \
	COUNT(above)

// func rateAVX2(ratings *[8]int32, w *Weights, n *node, m *moves, count int, through *[64]uint64)
TEXT ·rateAVX2(SB), NOSPLIT, $0-48
	MOVQ           ratings+0(FP), DI
	MOVQ           w+8(FP), BX
	MOVQ           n+16(FP), AX
	MOVQ           m+24(FP), SI
	MOVQ           through+40(FP), DX
	VBROADCASTI128 masks<>+0(SB), Y12
	VPBROADCASTQ   masks<>+16(SB), Y13
	VPXOR          Y14, Y14, Y14
	XORL           CX, CX

four:
	// Y3 is the move, Y4 the threats, Y5 the useful ones, Y6 the playable cells.
	VPMOVZXBQ    moves_Cell(SI)(CX*1), Y3
	VPBROADCASTQ masks<>+56(SB), Y4
	VPSLLVQ      Y3, Y4, Y3
	VMOVDQU      moves_Threats(SI)(CX*8), Y4
	VPBROADCASTQ node_OtherThreats(AX), Y5
	VPSLLQ       $1, Y5, Y5
	VPANDN       Y4, Y5, Y5
	VPBROADCASTQ node_Occupied(AX), Y6
	VPBROADCASTQ masks<>+24(SB), Y7
	VPBROADCASTQ masks<>+32(SB), Y8
	VPOR         Y3, Y6, Y6
	VPADDQ       Y7, Y6, Y6
	VPAND        Y8, Y6, Y6
	VPXOR        Y0, Y0, Y0

	VPBROADCASTQ masks<>+40(SB), Y7
	VPANDN       Y5, Y6, Y8
	VPAND        Y8, Y7, Y1
	COUNT(const_OddThreats)
	VPANDN       Y8, Y7, Y1
	COUNT(const_EvenThreats)
	VPSRLQ       $1, Y5, Y1
	VPAND        Y5, Y1, Y1
	COUNT(const_StackedThreats)
	VPCMPEQB     Y14, Y3, Y1
	VPANDN       Y4, Y1, Y1
	COUNT(const_ThreatsInColumn)
	VPAND        Y4, Y6, Y1
	COUNT(const_Forcing)
	VMOVDQU      moves_Safe(SI)(CX*8), Y1
	COUNT(const_Replies)
	VPBROADCASTQ node_MoverThreats(AX), Y1
	VPSLLQ       $1, Y3, Y3
	VPAND        Y3, Y1, Y1
	COUNT(const_UnderMyThreat)

	// Y7 is the lines through the move, and Y8 those through the cell above.
	MOVBLZX     (moves_Cell+0)(SI)(CX*1), R8
	MOVBLZX     (moves_Cell+1)(SI)(CX*1), R9
	MOVBLZX     (moves_Cell+2)(SI)(CX*1), R10
	MOVBLZX     (moves_Cell+3)(SI)(CX*1), R11
	VMOVDQU     (DX)(R8*8), X3
	VMOVDQU     (DX)(R9*8), X4
	VINSERTI128 $1, (DX)(R10*8), Y3, Y3
	VINSERTI128 $1, (DX)(R11*8), Y4, Y4
	VPUNPCKLQDQ Y4, Y3, Y7
	VPUNPCKHQDQ Y4, Y3, Y8

	VPBROADCASTQ node_MoverLines(AX), Y9
	VPBROADCASTQ masks<>+48(SB), Y3
	VPSLLQ       $1, Y9, Y4
	VPAND        Y4, Y3, Y3
	VPOR         Y7, Y3, Y3
	LINES(const_MineHere, const_MineAbove)
	VPBROADCASTQ node_MoverTwos(AX), Y4
	VPAND        Y4, Y9, Y9
	LINES(const_MyNearHere, const_MyNearAbove)
	VPBROADCASTQ node_OtherLines(AX), Y9
	VPANDN       Y9, Y3, Y1
	COUNT(const_UnshadowedTheirs)
	LINES(const_TheirsHere, const_TheirsAbove)
	VPBROADCASTQ node_OtherTwos(AX), Y4
	VPAND        Y4, Y9, Y9
	LINES(const_TheirNearHere, const_TheirNearAbove)

	// Each lane's sum is in its low half.
	VPSHUFD $0x08, Y0, Y0
	VPERMQ  $0x08, Y0, Y0
	VMOVDQU X0, (DI)(CX*4)
	ADDL    $4, CX
	CMPQ    CX, count+32(FP)
	JLT     four
	VZEROUPPER
	RET
