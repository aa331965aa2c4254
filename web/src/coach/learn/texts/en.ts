export const en = {
  all: "All lessons",
  unknown: "There is no such lesson",
  lesson: "Lesson {n}",
  done: "Done",
  begin: "Start",
  continue: "Continue",
  steps: "Steps",
  step: "Step {n} of {total}",
  back: "Back",
  next: "Next",
  skip: "Skip",
  replay: "Replay",
  nextLesson: "Next lesson",
  toPuzzles: "On to the puzzles",
  finished: "You have finished this lesson.",

  "connect4.title": "Learn Four in a Row",
  "connect4.about": "From your first threat to the endgame. Each lesson takes a few minutes.",

  "connect4.threats.title": "Threats",
  "connect4.threats.about": "See the cell that would make four, yours and theirs.",
  "connect4.threats.threat":
    "Blue has three in a line, and d4 would make four. An empty cell like that is a threat. The whole game is about making them and stopping them.",
  "connect4.threats.block":
    "One threat is easy to meet: Red takes the cell first. So a lone threat that can be played at once wins only against someone who isn’t looking.",
  "connect4.threats.not_yet":
    "A threat can also hang in the air. Blue can’t play d2 until a disc lies under it, and Red can’t block it either. Such threats stay on the board, and decide long games.",
  "connect4.threats.win":
    "Your turn, as Blue. You have a threat that can be played right now. Look across, up and along both diagonals, and win.",
  "connect4.threats.win.done":
    "That’s it. Diagonals are the easiest lines to miss, above all when the gap is in the middle.",
  "connect4.threats.find": "Now you are Red, and Blue is about to win. Find the threat, and block it.",
  "connect4.threats.find.done":
    "Make it a habit. Before every move ask two questions, in this order: can I win now? Can my opponent?",

  "connect4.double_threat.title": "Two threats at once",
  "connect4.double_threat.about": "One threat can be blocked. Two can’t.",
  "connect4.double_threat.open_three":
    "Blue makes three in a row with both ends open. That is two threats, b1 and f1, made with one disc.",
  "connect4.double_threat.too_late":
    "Red has only one move. Whichever end it blocks, Blue wins at the other. Once a double threat is on the board, it is too late to defend.",
  "connect4.double_threat.prevent":
    "So defend a move earlier. You are Red. Blue has a pair on the bottom row, with room on both sides. Stop the double threat before it comes.",
  "connect4.double_threat.prevent.done":
    "With one end closed, a third disc makes only one threat. Close an open pair while it is still a pair.",
  "connect4.double_threat.find":
    "The two threats needn’t be in one line. You are Blue: find the cell where two of your lines cross, and win in two moves.",
  "connect4.double_threat.find.done":
    "One disc served a row and a diagonal. Look for cells that work in two directions.",

  "connect4.under_threat.title": "Never play under a threat",
  "connect4.under_threat.about": "Every disc opens the cell above it.",
  "connect4.under_threat.hands_over":
    "Blue had a threat hanging in column 4. Red drops a disc right under it, and that is just the step that Blue needed.",
  "connect4.under_threat.own":
    "Don’t play under your own threat either. Here Blue does, and Red simply blocks. While it hung there, Red couldn’t use the column. Now a won game is only a draw.",
  "connect4.under_threat.find":
    "You are Red. Three columns are left, and two of them lose at once. For each, picture a blue disc on top of yours.",
  "connect4.under_threat.find.done":
    "That was the safe one. Before you let go of a disc, always look at the cell above it.",

  "connect4.centre.title": "The centre",
  "connect4.centre.about": "Why the middle is worth most, and what the edges are for.",
  "connect4.centre.lines":
    "The board has 69 lines of four. Each number says how many pass through that cell. A disc in the middle can be part of 13 wins, and one in a corner of only 3.",
  "connect4.centre.column":
    "51 of the 69 lines touch the centre column: every row and every diagonal must cross it. Only 15 touch an edge column. When in doubt, play near the centre.",
  "connect4.centre.edge":
    "It matters from the very first move. Blue has begun on the edge, and that alone loses the game: with best play, Red now wins.",
  "connect4.centre.waiting":
    "The edges have another use: they are spare moves. Here both other columns lose at once, so Blue waits on the edge, and goes on to win. Don’t spend such moves early.",
  "connect4.centre.find":
    "You are Blue, on an empty board. Of the seven first moves, exactly one wins against any defence. Play it.",
  "connect4.centre.find.done":
    "Only the centre wins, and against the best defence it takes Blue’s very last disc. The two columns beside it draw, and the other four lose.",

  "connect4.seven_trap.title": "The seven trap",
  "connect4.seven_trap.about": "Stack two threats, and the block itself loses.",
  "connect4.seven_trap.stack":
    "Two threats are just as deadly in one column. Blue’s move threatens f1 along the bottom row, and f2, right above it, along the diagonal.",
  "connect4.seven_trap.springs":
    "Red must block the lower threat. But that disc lies under the upper one, so Blue wins on top of it.",
  "connect4.seven_trap.seven":
    "Here is the best-known way to stack threats. Blue’s row and diagonal form a 7. The row ends on f3, and the diagonal on f4.",
  "connect4.seven_trap.fills":
    "Now Blue just fills that column. Whoever gets the lower cell, Blue wins: on it, or right above it.",
  "connect4.seven_trap.find":
    "A 7 works in a mirror too. You are Blue: build one that faces the other way, and win in three moves.",
  "connect4.seven_trap.find.done":
    "First stack the threats, then fill the column. Watch for your opponent’s 7 too: the time to stop it is before its corner is played.",

  "connect4.parity.title": "Odd and even rows",
  "connect4.parity.about": "The idea that decides games between good players.",
  "connect4.parity.rows":
    "Long games often end like this, with one column left. The other 36 cells are an even number, so it is Blue’s turn. Blue gets rows 1, 3 and 5, and Red gets 2, 4 and 6.",
  "connect4.parity.odd":
    "So the first player wants threats on odd rows. Blue has one on row 3. Red sees it coming, but has nowhere else to go, and must play under it.",
  "connect4.parity.even":
    "The second player wants even rows. Here Red has a threat on row 4, and this time it is Blue who has to play under it.",
  "connect4.parity.make_odd":
    "You can plan for this long before the end. You are Blue, the first player. Make a threat on an odd row.",
  "connect4.parity.make_odd.done":
    "Your threat on e3 will fall to you as the other columns fill. Don’t play under it: just wait.",
  "connect4.parity.find": "Now you are Red, the second player. Make a threat on one of your own rows.",
  "connect4.parity.find.done":
    "Row 2 is Red’s. Sooner or later Blue runs out of other moves, and has to play under e2.",

  "connect4.wrong_parity.title": "Threats on the wrong row",
  "connect4.wrong_parity.about": "Some threats only look dangerous.",
  "connect4.wrong_parity.looks_good":
    "Blue has the only threat on the board, so it looks as if Blue must win. But e2 is on an even row, and those go to Red.",
  "connect4.wrong_parity.nothing":
    "Blue has to play under its own threat, and Red takes the cell. The threat counted for nothing, and the game will be a draw.",
  "connect4.wrong_parity.hands_over":
    "It can be worse. Blue’s threat on e2 is lower than Red’s, so it comes first. Yet Red blocks it in passing, and then wins on row 4.",
  "connect4.wrong_parity.find":
    "You are Blue, and two moves make a threat. One wins, and the other loses. Count the rows before you choose.",
  "connect4.wrong_parity.find.done":
    "Your threat on e3 is on your own row. One on e4 would have gone to Red. Ask not only whether a move makes a threat, but on which row.",

  "connect4.on_top.title": "Plan: answer on top",
  "connect4.on_top.about": "Hold a draw with one rule, and no calculation.",
  "connect4.on_top.plan":
    "Blue threatens b4, f2 and f4, yet Red can’t lose. Red has a plan: answer each move on top of it, and never play right under a small disc. Then all those cells fall to Red.",
  "connect4.on_top.stop":
    "A plan must stop every line. This diagonal needs f2. Red never plays f1, so Blue has to, and Red answers on top. Each of Blue’s other lines fails as well.",
  "connect4.on_top.works":
    "Watch Blue try column 6. Red answers on top each time, and collects f2, f4 and f6 without a thought.",
  "connect4.on_top.pair":
    "Some plans need a pair. Red’s row lacks f4 and g4, and both can be played now. So Blue answers either one with the other, and everything else on top.",
  "connect4.on_top.find":
    "You are Red, and you need b4, f2 and f4. Blue has just played b2. Think before you answer on top, and keep to the plan.",
  "connect4.on_top.find.done":
    "On top was b3, right under b4. When you can’t answer on top, wait anywhere that isn’t under one of your cells.",

  "connect4.odd_threat.title": "Plan: the waiting threat",
  "connect4.odd_threat.about": "How the first player wins by doing nothing.",
  "connect4.odd_threat.plan":
    "Blue has a threat on f3, an odd row. That poisons column 6: Red loses by playing f2. Blue stays out of it too, and answers on top everywhere else.",
  "connect4.odd_threat.works":
    "The other columns hold an even number of free cells, so Blue gets the last of them. Then Red has no move but the poisoned one.",
  "connect4.odd_threat.too_late":
    "Red has a threat here too, on e4, and on its own row. But it lies above Blue’s threat on e3, so the game ends before anyone gets there.",
  "connect4.odd_threat.find":
    "You are Blue. One move poisons a column for the rest of the game. Make a threat on an odd row.",
  "connect4.odd_threat.find.done":
    "From here you need no calculation. Answer on top, never play e2, and Red must hand you e3.",

  "connect4.even_line.title": "Plan: the even rows",
  "connect4.even_line.about": "How the second player wins, even with no threat.",
  "connect4.even_line.threat":
    "By answering on top, the second player gets the even rows. So a threat on one of them wins by itself: Red just waits for b4.",
  "connect4.even_line.plan":
    "It works with no threat at all. Red has only two discs in the top row. But both missing cells, c6 and e6, are on an even row, so both will be Red’s.",
  "connect4.even_line.stop":
    "First check that the opponent can’t get there sooner. Blue’s diagonal lacks only e4. That is an even row too, so Red takes it on the way up.",
  "connect4.even_line.works":
    "Blue can choose the order, and nothing else. Red answers on top every time, and the row fills up.",
  "connect4.even_line.find":
    "You are Red. Find the move that gives you a line whose missing cells are all on an even row.",
  "connect4.even_line.find.done":
    "Row 4 lacks d4 and f4, and both will fall to you. The game is won, long before you have a threat.",

  "simpei.title": "Learn Simpei",
  "simpei.about": "From the rules to the opening traps. Each lesson takes a few minutes.",

  "simpei.worlds.title": "The two worlds",
  "simpei.worlds.about": "One board, two grids, and three in a line.",
  "simpei.worlds.upper": "Simpei is played on two grids at once. These 16 raised points, B to Q, are the upper world.",
  "simpei.worlds.lower":
    "The 9 hollows between them, R to Z, are the lower world. You win with exactly three pieces in a line, across, down or diagonal, in either world.",
  "simpei.worlds.first_piece":
    "Red begins. The sides take turns to place their four pieces, on any empty points. Only the very first piece is restricted: it goes on one of these four.",
  "simpei.worlds.one_world":
    "G, V and L look like a line, but Red hasn’t won. V is in the lower world, and a line never mixes the two.",
  "simpei.worlds.find": "Your turn, as Red. Place your last piece to make three in a line, all in one world.",
  "simpei.worlds.find.done":
    "U, V and W are all in the lower world. It is small and easy to overlook, so check both worlds on every move.",

  "simpei.sliding.title": "Sliding",
  "simpei.sliding.about": "With all pieces down, every move changes worlds.",
  "simpei.sliding.neighbours":
    "Once all eight pieces are down, you slide one each turn, to an empty neighbouring point of the other world. Red’s piece on V can go to any of these four.",
  "simpei.sliding.other_world":
    "Red goes up from V to K, and Blue goes down from E to T. A piece in the middle has four ways to go, but one in a corner has only one.",
  "simpei.sliding.pass":
    "Here every red piece is shut in, so Red passes. That is the only time that you may pass. If you can slide, you must, even when it hurts.",
  "simpei.sliding.find": "You are Red. Win with one slide: pick a piece, and then the point that it goes to.",
  "simpei.sliding.find.done":
    "The piece that completes a line always comes from the other world. So a pair is dangerous only with a helper next to the gap.",

  "simpei.flinging.title": "Flinging",
  "simpei.flinging.about": "Catch a piece, and put it wherever you like.",
  "simpei.flinging.enclose":
    "Blue plays O, and the red piece on L is caught between two blue ones. Blue must now fling it to any empty point, in either world, and chooses C.",
  "simpei.flinging.two":
    "Two pieces in a row can be caught together. Both are flung, each to a point of its own. A strong pair becomes two strays.",
  "simpei.flinging.between":
    "Moving in between two opposing pieces is safe: Blue stays on G. Only the side that has just closed the trap flings.",
  "simpei.flinging.defend":
    "You are Red. Blue threatens to win on B and on Q, and you can’t block both. Catch one of the pair instead, and mind where you fling it.",
  "simpei.flinging.defend.done":
    "A fling breaks up a line that no block could stop. Just don’t land the piece where it makes a new one.",
  "simpei.flinging.find":
    "A fling can attack too. You are Red: catch a piece, send it out of the way, and win in two moves.",
  "simpei.flinging.find.done":
    "The fling cleared one line while your new piece started another. A good fling does two jobs at once.",

  "simpei.exactly_three.title": "Exactly three",
  "simpei.exactly_three.about": "Four don’t win, and you can use that.",
  "simpei.exactly_three.four":
    "Red slides to D and has four in a line, but nothing happens. Only exactly three win. Four are possible only on the upper world’s long lines.",
  "simpei.exactly_three.make_room":
    "You are Red, in the same position. You have one piece too many in that row. Win in two moves, without making four.",
  "simpei.exactly_three.make_room.done": "With one piece out of the way, there was room for exactly three.",
  "simpei.exactly_three.spoil":
    "The rule is a defence as well. Blue was about to win on F. Red flings a blue piece to N, so that F would now make four.",
  "simpei.exactly_three.find":
    "You are Red. Blue threatens to win on I, and a block there loses too. Catch a piece, and fling it so that Blue’s line is spoiled.",
  "simpei.exactly_three.find.done":
    "With a blue piece on E, a move to I would make four. And a piece flung to I itself makes only a bad three, which is the next lesson.",

  "simpei.bad_three.title": "Bad threes",
  "simpei.bad_three.about": "Three in a line that haven’t won, yet.",
  "simpei.bad_three.given":
    "Red flings a blue piece to H, and Blue has three in a line. But you win only with the piece that you have just played. This is a bad three.",
  "simpei.bad_three.out_and_in":
    "A bad three only buys time. Blue slides a piece out, and then back in. Now Blue has made the three itself, and wins.",
  "simpei.bad_three.find": "You are Red, and have been given a bad three. Turn it into a win, in two moves.",
  "simpei.bad_three.find.done":
    "Out, and back in. So before you give a bad three, make sure that you can use the one move that it gains you.",

  "simpei.hard_reach.title": "Hard reaches",
  "simpei.hard_reach.about": "The threat that nothing stops is how games are won.",
  "simpei.hard_reach.reach":
    "A reach is a threat to win on the next move. Blue threatened to slide from S to H. Red stops it by getting there first.",
  "simpei.hard_reach.hard":
    "The same reach, but now no red piece can get to H, and none can fling anything. A reach that nothing stops is a hard reach.",
  "simpei.hard_reach.double":
    "Several reaches at once can be hard too. Blue’s piece on V can win on G, H or K. Red can stop one of them, but not all.",
  "simpei.hard_reach.zugzwang":
    "Here Blue threatened nothing, but Red had to move. Red’s only move leaves U, and Blue wins there. Losing because you must move is called zugzwang.",
  "simpei.hard_reach.open_pair":
    "You are Red, with pieces still in hand. Make a reach with two winning points, and win in two moves.",
  "simpei.hard_reach.open_pair.done":
    "While pieces are being placed, a pair with both ends open wins, unless it can be flung.",
  "simpei.hard_reach.find":
    "Now all the pieces are down, so one winning point can be enough. You are Red: slide to make a reach that Blue can’t get to.",
  "simpei.hard_reach.find.done":
    "Before you make a reach, look at which pieces can get to its point. If only yours can, and nothing can be flung, it is hard.",

  "simpei.second_move.title": "The second move",
  "simpei.second_move.about": "Stay next to the first piece, or lose at once.",
  "simpei.second_move.far":
    "A game can be lost on move two. Blue answers far from the first piece. Red makes a pair with both ends open, and Blue can block only one.",
  "simpei.second_move.punish":
    "The lower world is no better, however near it looks. You are Red, and Blue has answered on V. Win in two moves.",
  "simpei.second_move.punish.done": "No blue piece stood in line with your pair, so it couldn’t be caught.",
  "simpei.second_move.near":
    "Next to the first piece, Blue is half of a trap already. If Red makes a pair in that line, Blue closes the other end, and flings both pieces.",
  "simpei.second_move.caught":
    "But not every neighbour will do. On a centre point Blue has an empty point behind it. Red takes that point, and it is Blue who is caught.",
  "simpei.second_move.beside":
    "So keep your back to the edge. And stand straight beside the first piece, in its row or column: the diagonal points lose slowly. Here Red began on G, so Blue takes C or F.",
  "simpei.second_move.find":
    "You are Blue, and this time Red has begun on L. Use the rule: back to the edge, and straight beside the first piece. Two of these eight points fit.",
  "simpei.second_move.find.done":
    "M and P win: the edge points straight beside the first piece. With perfect play, Simpei belongs to the second player.",

  "simpei.opening_traps.title": "Opening traps",
  "simpei.opening_traps.about": "Natural third moves that lose, and one that wins.",
  "simpei.opening_traps.pair":
    "Most third moves lose by force. You are Blue, and Red’s O has left your side of the board alone. Punish it, and win in two moves.",
  "simpei.opening_traps.pair.done":
    "Red had no piece placed to catch your pair. Before any quiet move, check whether your opponent can make an open pair.",
  "simpei.opening_traps.fling":
    "Here Red’s Q looks strong, since it makes a reach. But Blue catches L and flings it away. Red has to block, and Blue makes a double reach.",
  "simpei.opening_traps.edge":
    "You are Blue. Red has just played I, right beside your piece, and that loses. Start with a fling, and win in three moves.",
  "simpei.opening_traps.edge.done":
    "Each of your moves threatened to win, so Red never had a free move. In the opening, whoever keeps making reaches is in charge.",
  "simpei.opening_traps.initiative":
    "Red has a trap too, when Blue answers on a diagonal. A pair with both ends open can’t be blocked, so Blue must fling. Red catches a piece in return, with a new reach, and stays in charge.",
  "simpei.opening_traps.find":
    "Now you are Red. Tradition calls D, G and J safe, and each makes a reach. But only a reach that no single piece can block keeps you in charge. Which is it?",
  "simpei.opening_traps.find.done":
    "G threatens both B and Q, and wins by force. D and J leave one gap to fill. They hold out for a long time, but lose in the end.",
};
