export const ja = {
  all: "レッスン一覧",
  unknown: "そのレッスンはありません",
  lesson: "レッスン{n}",
  done: "修了",
  begin: "始める",
  continue: "続ける",
  steps: "ステップ",
  step: "ステップ {n} / {total}",
  back: "戻る",
  next: "次へ",
  skip: "スキップ",
  replay: "もう一度見る",
  nextLesson: "次のレッスンへ",
  toPuzzles: "問題に挑戦する",
  finished: "このレッスンは修了です。",

  "connect4.title": "四目並べを学ぶ",
  "connect4.about": "リーチの基本から終盤まで。どのレッスンも数分で終わります。",

  "connect4.threats.title": "リーチ",
  "connect4.threats.about": "あと1つで4つ並ぶマスを見つけましょう。",
  "connect4.threats.threat":
    "青が3つ並び、d4に入れば4つになります。このような空きマスをリーチと呼びます。四目並べは、リーチを作り、止めるゲームです。",
  "connect4.threats.block":
    "リーチが1つなら、赤が先にそのマスを取れば止まります。すぐに置ける単独のリーチは、相手が見落とさない限り勝ちになりません。",
  "connect4.threats.not_yet":
    "宙に浮いたリーチもあります。下に駒が来るまで、青はd2に置けず、赤も止められません。こうしたリーチは盤に残り続け、長い対局を左右します。",
  "connect4.threats.win":
    "あなたは青です。今すぐ置けるリーチがあります。横、縦、そして両方の斜めを見て、勝ってください。",
  "connect4.threats.win.done": "そのとおりです。斜めは特に見落としやすく、途中が空いている形はなおさらです。",
  "connect4.threats.find": "今度は赤です。青があと1手で勝とうとしています。リーチを見つけて止めてください。",
  "connect4.threats.find.done": "毎回、この順で確かめる習慣をつけましょう。自分は今勝てるか。相手は次に勝てるか。",

  "connect4.double_threat.title": "ダブルリーチ",
  "connect4.double_threat.about": "1つは止められても、2つは止められません。",
  "connect4.double_threat.open_three":
    "青が両端の空いた3つ並びを作りました。1つの駒で、b1とf1の2つのリーチができています。",
  "connect4.double_threat.too_late":
    "赤が置けるのは1つだけ。どちらを止めても、青は反対側で勝ちます。ダブルリーチができてからでは手遅れです。",
  "connect4.double_threat.prevent":
    "だから1手早く受けます。あなたは赤です。青は最下段に2つ並び、両側が空いています。ダブルリーチを未然に防いでください。",
  "connect4.double_threat.prevent.done":
    "片側をふさげば、3つ目が来てもリーチは1つだけです。両側の空いた2つ並びは、2つのうちに止めましょう。",
  "connect4.double_threat.find":
    "2つのリーチは別々のラインでもかまいません。あなたは青です。自分の2本のラインが交わるマスを見つけ、2手で勝ってください。",
  "connect4.double_threat.find.done": "1つの駒が横と斜めの両方に効きました。2方向に働くマスを探しましょう。",

  "connect4.under_threat.title": "リーチの下に置かない",
  "connect4.under_threat.about": "駒を置くと、その上のマスが開きます。",
  "connect4.under_threat.hands_over":
    "青のリーチが4列目に浮いていました。赤がその真下に置いたため、青に必要な足場ができてしまいました。",
  "connect4.under_threat.own":
    "自分のリーチの下も禁物です。青が置くと、赤は止めるだけ。浮いている間は赤がこの列を使えなかったのに、勝ちが引き分けになりました。",
  "connect4.under_threat.find":
    "あなたは赤です。残る3列のうち2列はすぐに負けます。それぞれ、自分の駒の上に青が乗った形を想像してください。",
  "connect4.under_threat.find.done": "そこが安全な列でした。駒を落とす前に、必ず1つ上のマスを確かめましょう。",

  "connect4.centre.title": "中央",
  "connect4.centre.about": "中央が大切な理由と、端の使い方。",
  "connect4.centre.lines":
    "4つ並ぶラインは全部で69本。数字は各マスを通る本数です。真ん中の駒は13本に関わりますが、隅では3本だけです。",
  "connect4.centre.column":
    "69本のうち51本が中央の列を通ります。横と斜めは必ずここを通るからです。端の列は15本だけ。迷ったら中央寄りに置きましょう。",
  "connect4.centre.edge":
    "これは初手から効いてきます。青は端から始めましたが、それだけで負けです。最善を尽くすと赤が勝ちます。",
  "connect4.centre.waiting":
    "端には「待ちの手」という使い道があります。ここではほかの2列がすぐに負けるので、青は端で待ち、やがて勝ちます。端は終盤に取っておきましょう。",
  "connect4.centre.find":
    "あなたは青で、盤は空です。7通りの初手のうち、どう受けられても勝てるのは1つだけ。その手を指してください。",
  "connect4.centre.find.done":
    "勝てるのは中央だけで、最善に受けられると青の最後の1個でようやく勝ちます。両隣は引き分け、残りの4列は負けです。",

  "connect4.seven_trap.title": "7の字の罠",
  "connect4.seven_trap.about": "リーチを縦に重ねれば、止める手が負けになります。",
  "connect4.seven_trap.stack":
    "同じ列の2つのリーチも強力です。青のこの手で、最下段のf1と、その真上にある斜めのf2がリーチになりました。",
  "connect4.seven_trap.springs":
    "赤は下のリーチを止めるしかありません。しかしその駒が足場になり、青はその上で勝ちます。",
  "connect4.seven_trap.seven":
    "リーチを重ねる代表的な形です。青の横と斜めが数字の7を描いています。横の先がf3、斜めの先がf4です。",
  "connect4.seven_trap.fills":
    "あとはこの列を埋めるだけです。下のマスを青が取ればそこで勝ち、赤が取ればその上で勝ちます。",
  "connect4.seven_trap.find": "7の字は左右が逆でも使えます。あなたは青です。逆向きの7を作り、3手で勝ってください。",
  "connect4.seven_trap.find.done":
    "まずリーチを重ね、次に列を埋めます。相手の7にも注意しましょう。止めるなら、角の駒が入る前です。",

  "connect4.parity.title": "奇数段と偶数段",
  "connect4.parity.about": "上級者どうしの勝負を決める考え方。",
  "connect4.parity.rows":
    "長い対局は、よくこのように1列だけ残ります。埋まった36マスは偶数なので、次は青の番。青は1・3・5段目、赤は2・4・6段目を取ります。",
  "connect4.parity.odd":
    "だから先手は奇数段にリーチを作ります。青のリーチは3段目。赤は分かっていてもほかに置く場所がなく、その下に置くしかありません。",
  "connect4.parity.even":
    "後手が欲しいのは偶数段です。ここでは赤のリーチが4段目にあり、今度は青がその下に置かされます。",
  "connect4.parity.make_odd": "この形はずっと前から狙えます。あなたは先手の青です。奇数段にリーチを作ってください。",
  "connect4.parity.make_odd.done": "ほかの列が埋まれば、e3はあなたのものになります。その下には置かず、待ちましょう。",
  "connect4.parity.find": "今度は後手の赤です。自分の段にリーチを作ってください。",
  "connect4.parity.find.done": "2段目は赤の段です。いずれ青はほかの手がなくなり、e2の下に置くことになります。",

  "connect4.wrong_parity.title": "段の合わないリーチ",
  "connect4.wrong_parity.about": "怖そうに見えるだけのリーチもあります。",
  "connect4.wrong_parity.looks_good":
    "盤上のリーチは青の1つだけで、青が勝ちそうに見えます。しかしe2は偶数段、つまり赤の段です。",
  "connect4.wrong_parity.nothing":
    "青は自分のリーチの下に置くしかなく、赤がそのマスを取ります。リーチは役に立たず、引き分けに終わります。",
  "connect4.wrong_parity.hands_over":
    "もっと悪いこともあります。青のリーチe2は赤のリーチより下にあり、先に順番が来ます。それでも赤はついでに止め、4段目で勝ちます。",
  "connect4.wrong_parity.find":
    "あなたは青で、リーチを作る手が2つあります。一方は勝ち、もう一方は負けです。段を数えてから選んでください。",
  "connect4.wrong_parity.find.done":
    "e3は自分の段です。e4のリーチなら赤に取られていました。リーチを作るときは、何段目かまで考えましょう。",

  "connect4.on_top.title": "作戦：真上に応じる",
  "connect4.on_top.about": "読まなくても、1つの方針で引き分けを守れます。",
  "connect4.on_top.plan":
    "青はb4・f2・f4にリーチがありますが、赤は負けません。相手の駒の真上に置き、小さな駒の真下には置かない作戦です。これで印のマスはすべて赤のものになります。",
  "connect4.on_top.stop":
    "作戦はすべてのラインを止める必要があります。この斜めにはf2が必要です。赤はf1に置かないので青が置くしかなく、赤が真上を取ります。ほかのラインも止まります。",
  "connect4.on_top.works": "青が6列目を試します。赤は毎回真上に応じるだけで、f2・f4・f6を手に入れます。",
  "connect4.on_top.pair":
    "ペアが必要な作戦もあります。赤の横ラインにはf4とg4が足りず、どちらも今すぐ置けます。青は片方にもう片方で応じ、それ以外には真上で応じます。",
  "connect4.on_top.find":
    "あなたは赤で、b4・f2・f4が必要です。青はb2に置きました。真上に応じる前によく考えて、作戦を守ってください。",
  "connect4.on_top.find.done":
    "真上のb3はb4の真下でした。真上に置けないときは、自分のマスの真下以外のどこかで待ちましょう。",

  "connect4.odd_threat.title": "作戦：待つリーチ",
  "connect4.odd_threat.about": "先手は待つだけで勝てます。",
  "connect4.odd_threat.plan":
    "青は奇数段のf3にリーチがあります。これで6列目は毒の列になり、赤はf2に置くと負けます。青もそこには置かず、ほかの列では真上に応じます。",
  "connect4.odd_threat.works":
    "ほかの列の空きは偶数個なので、最後の1つは青が埋めます。すると赤には毒の列しか残りません。",
  "connect4.odd_threat.too_late":
    "ここでは赤にも、自分の段のe4にリーチがあります。しかし青のリーチe3より上なので、そこに届く前に勝負がつきます。",
  "connect4.odd_threat.find":
    "あなたは青です。1手で、ある列を最後まで毒の列にできます。奇数段にリーチを作ってください。",
  "connect4.odd_threat.find.done":
    "ここからは読む必要がありません。真上に応じ、e2には置かなければ、赤がe3を渡すしかなくなります。",

  "connect4.even_line.title": "作戦：偶数段で勝つ",
  "connect4.even_line.about": "後手はリーチがなくても勝てます。",
  "connect4.even_line.threat":
    "真上に応じていれば、偶数段は後手のものになります。だから偶数段のリーチはそれだけで勝ちです。赤はb4を待つだけです。",
  "connect4.even_line.plan":
    "リーチがなくても成り立ちます。最上段に赤は2つだけですが、足りないc6とe6はどちらも偶数段なので、両方とも赤のものになります。",
  "connect4.even_line.stop":
    "まず、相手が先に勝てないか確かめます。青の斜めに足りないのはe4だけですが、これも偶数段なので、赤が途中で取ります。",
  "connect4.even_line.works": "青が選べるのは順番だけです。赤は毎回真上に応じ、ラインが完成します。",
  "connect4.even_line.find": "あなたは赤です。足りないマスがすべて偶数段にあるラインを作る手を見つけてください。",
  "connect4.even_line.find.done":
    "4段目に足りないd4とf4は、どちらもあなたのものになります。リーチができるずっと前に勝ちが決まりました。",

  "simpei.title": "シンペイを学ぶ",
  "simpei.about": "ルールから序盤の罠まで。どのレッスンも数分で終わります。",

  "simpei.worlds.title": "2つの世界",
  "simpei.worlds.about": "1つの盤に2つの格子。3つ並べば勝ちです。",
  "simpei.worlds.upper": "シンペイは2つの格子を同時に使います。盛り上がった16か所、BからQまでが上の世界です。",
  "simpei.worlds.lower":
    "その間の9つのくぼみ、RからZまでが下の世界です。どちらかの世界で、縦・横・斜めにちょうど3つ並べれば勝ちです。",
  "simpei.worlds.first_piece":
    "先手は赤です。交互に4個ずつ、空いている好きな場所に置きます。ただし最初の1個だけは、この4か所のどれかに置きます。",
  "simpei.worlds.one_world":
    "G・V・Lは並んで見えますが、赤の勝ちではありません。Vは下の世界にあり、2つの世界をまたぐ並びは数えないからです。",
  "simpei.worlds.find": "あなたは赤です。最後の駒を置いて、同じ世界で3つ並べてください。",
  "simpei.worlds.find.done":
    "U・V・Wはすべて下の世界です。小さくて見落としやすいので、毎回両方の世界を確かめましょう。",

  "simpei.sliding.title": "駒の移動",
  "simpei.sliding.about": "置き終えたら、1手ごとに世界を行き来します。",
  "simpei.sliding.neighbours":
    "8個すべて置いたら、毎回1個を、もう一方の世界の空いている隣へ動かします。Vの赤は、この4か所のどこへでも行けます。",
  "simpei.sliding.other_world":
    "赤はVからKへ上がり、青はEからTへ下ります。中央の駒には行き先が4つありますが、隅の駒には1つしかありません。",
  "simpei.sliding.pass":
    "赤の駒はすべて閉じ込められているので、パスします。パスできるのはこのときだけ。動かせるなら、損でも動かさなければなりません。",
  "simpei.sliding.find": "あなたは赤です。1回の移動で勝ってください。駒を選び、次に行き先を選びます。",
  "simpei.sliding.find.done":
    "並びを完成させる駒は、必ずもう一方の世界から来ます。2つ並びが怖いのは、空きの隣に味方の駒がいるときだけです。",

  "simpei.flinging.title": "はさんで飛ばす",
  "simpei.flinging.about": "はさんだ駒は、好きな場所へ飛ばせます。",
  "simpei.flinging.enclose":
    "青がOに置くと、Lの赤が2つの青にはさまれます。青はそれを、どちらかの世界の空いている場所へ必ず飛ばします。ここではCを選びました。",
  "simpei.flinging.two":
    "並んだ2個をまとめてはさむこともできます。2個とも別々の場所へ飛ばすので、強い2つ並びがばらばらになります。",
  "simpei.flinging.between":
    "自分から相手の駒の間に入るのは安全で、青はGに残ります。飛ばせるのは、今はさんだ側だけです。",
  "simpei.flinging.defend":
    "あなたは赤です。青はBでもQでも勝てるので、両方はふさげません。代わりに片方の駒をはさみ、飛ばす先に気をつけてください。",
  "simpei.flinging.defend.done":
    "ふさげない並びも、飛ばせば崩せます。ただし、新しい並びができる場所へは飛ばさないように。",
  "simpei.flinging.find":
    "飛ばす手は攻めにも使えます。あなたは赤です。駒をはさんで邪魔にならない所へ飛ばし、2手で勝ってください。",
  "simpei.flinging.find.done":
    "飛ばして1本のラインを空け、置いた駒でもう1本を作りました。良い手は一度に2つの仕事をします。",

  "simpei.exactly_three.title": "ちょうど3つ",
  "simpei.exactly_three.about": "4つでは勝てません。それを逆手に取れます。",
  "simpei.exactly_three.four":
    "赤がDへ動いて4つ並びましたが、何も起こりません。勝ちはちょうど3つのときだけです。4つ並ぶのは、上の世界の長いラインだけです。",
  "simpei.exactly_three.make_room":
    "同じ局面で、あなたは赤です。この列には駒が1つ多すぎます。4つ並べずに、2手で勝ってください。",
  "simpei.exactly_three.make_room.done": "駒を1つどけたことで、ちょうど3つが作れました。",
  "simpei.exactly_three.spoil":
    "このルールは受けにも使えます。青はFで勝つところでした。赤が青の駒をNへ飛ばすと、Fは4つ並びになってしまいます。",
  "simpei.exactly_three.find":
    "あなたは赤です。青はIで勝とうとしていて、そこをふさいでも負けます。駒をはさみ、青の並びが台無しになる場所へ飛ばしてください。",
  "simpei.exactly_three.find.done":
    "Eに青があれば、Iは4つ並びになります。Iそのものへ飛ばした場合はBAD3になるだけです。これは次のレッスンで学びます。",

  "simpei.bad_three.title": "BAD3",
  "simpei.bad_three.about": "3つ並んでいるのに、まだ勝ちではない形。",
  "simpei.bad_three.given":
    "赤が青の駒をHへ飛ばし、青が3つ並びました。しかし勝ちになるのは、自分で今動かした駒で並べたときだけ。これがBAD3です。",
  "simpei.bad_three.out_and_in":
    "BAD3は時間稼ぎにすぎません。青は駒を一度出し、また戻します。今度は自分で並べたので、青の勝ちです。",
  "simpei.bad_three.find": "あなたは赤で、BAD3を作られました。2手で本当の勝ちに変えてください。",
  "simpei.bad_three.find.done": "出して、戻す。相手にBAD3を作るときは、稼いだ1手を生かせるか確かめておきましょう。",

  "simpei.hard_reach.title": "硬いリーチ",
  "simpei.hard_reach.about": "止められないリーチが勝負を決めます。",
  "simpei.hard_reach.reach":
    "リーチとは、次の1手で勝てる形です。青はSからHへの移動を狙っていました。赤は先にHへ入って止めます。",
  "simpei.hard_reach.hard":
    "同じリーチですが、今度は赤のどの駒もHに届かず、飛ばすこともできません。何をしても止まらないリーチが、硬いリーチです。",
  "simpei.hard_reach.double":
    "複数のリーチでも硬くなります。Vの青は、G・H・Kのどこでも勝てます。赤は1つなら止められますが、全部は無理です。",
  "simpei.hard_reach.zugzwang":
    "青にリーチはありませんでしたが、赤は動くしかありません。唯一の手でUが空き、青がそこで勝ちます。動く義務で負ける形をツークツワンクと呼びます。",
  "simpei.hard_reach.open_pair":
    "あなたは赤で、持ち駒が残っています。勝てる場所が2つあるリーチを作り、2手で勝ってください。",
  "simpei.hard_reach.open_pair.done": "駒を置く段階では、両端の空いた2つ並びは、飛ばされない限り勝ちです。",
  "simpei.hard_reach.find":
    "駒を置き終えた後は、勝てる場所が1つでも足りることがあります。あなたは赤です。青の届かないリーチを作ってください。",
  "simpei.hard_reach.find.done":
    "リーチの前に、その場所へ届く駒を確かめましょう。自分の駒しか届かず、飛ばされもしなければ、硬いリーチです。",

  "simpei.second_move.title": "2手目",
  "simpei.second_move.about": "最初の駒の隣に置かないと、すぐに負けます。",
  "simpei.second_move.far":
    "2手目で負けることもあります。青が最初の駒から離れて置くと、赤は両端の空いた2つ並びを作ります。青は片方しかふさげません。",
  "simpei.second_move.punish":
    "近くに見えても、下の世界では同じことです。あなたは赤で、青はVに置きました。2手で勝ってください。",
  "simpei.second_move.punish.done": "2つ並びのライン上に青の駒がないので、はさまれる心配がありませんでした。",
  "simpei.second_move.near":
    "最初の駒の隣にいれば、はさむ準備が半分できています。赤がそのラインに2つ並べたら、反対側をふさいで2個とも飛ばせます。",
  "simpei.second_move.caught":
    "ただし、隣ならどこでもよいわけではありません。中央に置くと背後が空いています。赤にそこへ置かれて、青のほうがはさまれます。",
  "simpei.second_move.beside":
    "ですから、盤の端を背にして、最初の駒の縦か横の隣に置きます。斜めの隣はじわじわ負けます。ここでは赤がGに置いたので、青はCかFです。",
  "simpei.second_move.find":
    "あなたは青で、今度は赤がLに置きました。端を背にして、最初の駒の縦か横の隣、という決まりを使いましょう。8か所のうち2か所が当てはまります。",
  "simpei.second_move.find.done":
    "勝てるのはMとP、最初の駒の真横にある辺の場所です。完璧に指せば、シンペイは後手の勝ちです。",

  "simpei.opening_traps.title": "序盤の罠",
  "simpei.opening_traps.about": "自然に見えて負ける3手目と、勝てる3手目。",
  "simpei.opening_traps.pair":
    "3手目の多くは負けにつながります。あなたは青で、赤のOはこちら側を放置しています。咎めて、2手で勝ってください。",
  "simpei.opening_traps.pair.done":
    "赤には、この2つ並びをはさめる駒がありませんでした。静かな手を指す前に、相手が両端の空いた並びを作れないか確かめましょう。",
  "simpei.opening_traps.fling":
    "赤のQはリーチになるので強そうです。しかし青はLをはさんで飛ばします。赤が受けた後、青はダブルリーチを作ります。",
  "simpei.opening_traps.edge":
    "あなたは青です。赤は青のすぐ隣のIに置きましたが、これは負ける手です。まず飛ばして、3手で勝ってください。",
  "simpei.opening_traps.edge.done":
    "すべての手がリーチだったので、赤には自由な手がありませんでした。序盤は、リーチを続ける側が主導権を握ります。",
  "simpei.opening_traps.initiative":
    "青が斜めに応じたときは、赤にも罠があります。両端の空いた2つ並びはふさげないので、青は飛ばすしかありません。赤ははさみ返して再びリーチをかけ、主導権を保ちます。",
  "simpei.opening_traps.find":
    "今度はあなたが赤です。定跡ではD・G・Jが安全とされ、どれもリーチになります。しかし主導権を保てるのは、駒1つではふさげないリーチだけです。どれでしょう。",
  "simpei.opening_traps.find.done":
    "GはBとQの両方を狙い、そのまま勝ち切れます。DとJは1か所ふさがれるだけです。長く粘れますが、最後は負けます。",
};
