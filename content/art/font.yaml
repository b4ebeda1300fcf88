# The font of captions: seven rows to a letter, with a space between rows.
letters:
  "A": ".xx. x..x x..x xxxx x..x x..x x..x"
  "B": "xxx. x..x x..x xxx. x..x x..x xxx."
  "C": ".xx. x..x x... x... x... x..x .xx."
  "D": "xxx. x..x x..x x..x x..x x..x xxx."
  "E": "xxxx x... x... xxx. x... x... xxxx"
  "F": "xxxx x... x... xxx. x... x... x..."
  "G": ".xx. x..x x... x.xx x..x x..x .xxx"
  "H": "x..x x..x x..x xxxx x..x x..x x..x"
  "I": "xxx .x. .x. .x. .x. .x. xxx"
  "J": "...x ...x ...x ...x ...x x..x .xx."
  "K": "x..x x..x x.x. xx.. x.x. x..x x..x"
  "L": "x... x... x... x... x... x... xxxx"
  "M": "x...x xx.xx x.x.x x.x.x x...x x...x x...x"
  "N": "x..x xx.x xx.x x.xx x.xx x..x x..x"
  "O": ".xx. x..x x..x x..x x..x x..x .xx."
  "P": "xxx. x..x x..x xxx. x... x... x..."
  "Q": ".xx. x..x x..x x..x x..x x.x. .x.x"
  "R": "xxx. x..x x..x xxx. x.x. x..x x..x"
  "S": ".xxx x... x... .xx. ...x ...x xxx."
  "T": "xxxxx ..x.. ..x.. ..x.. ..x.. ..x.. ..x.."
  "U": "x..x x..x x..x x..x x..x x..x .xx."
  "V": "x...x x...x x...x x...x .x.x. .x.x. ..x.."
  "W": "x...x x...x x...x x.x.x x.x.x xx.xx x...x"
  "X": "x...x x...x .x.x. ..x.. .x.x. x...x x...x"
  "Y": "x...x x...x .x.x. ..x.. ..x.. ..x.. ..x.."
  "Z": "xxxx ...x ..x. .x.. x... x... xxxx"
  "Æ": ".xxxxx x..x.. x..x.. xxxxx. x..x.. x..x.. x..xxx"
  "Œ": ".xxxxx x..x.. x..x.. x..xx. x..x.. x..x.. .xxxxx"
  "Ø": ".xxxx x..xx x.x.x x.x.x x.x.x xx..x xxxx."
  "Ł": ".x... .x... .x.x. .xx.. xx... .x... .xxxx"
  "Đ": ".xxx. .x..x .x..x xxx.x .x..x .x..x .xxx."
  "Ð": ".xxx. .x..x .x..x xxx.x .x..x .x..x .xxx."
  "Þ": "x... xxx. x..x x..x xxx. x... x..."
  "0": ".xx. x..x x.xx xx.x x..x x..x .xx."
  "1": ".x. xx. .x. .x. .x. .x. xxx"
  "2": ".xx. x..x ...x ..x. .x.. x... xxxx"
  "3": "xxx. ...x ...x .xx. ...x ...x xxx."
  "4": "x..x x..x x..x xxxx ...x ...x ...x"
  "5": "xxxx x... xxx. ...x ...x x..x .xx."
  "6": ".xx. x... x... xxx. x..x x..x .xx."
  "7": "xxxx ...x ...x ..x. .x.. .x.. .x.."
  "8": ".xx. x..x x..x .xx. x..x x..x .xx."
  "9": ".xx. x..x x..x .xxx ...x ...x .xx."
  " ": ".."
  ".": ". . . . . . x"
  ",": ".. .. .. .. .. .x .x x."
  ":": ". . x . . x"
  ";": ".. .. .x .. .. .x x."
  "!": "x x x x x . x"
  "?": ".xx. x..x ...x ..x. .x.. .... .x.."
  "'": "x x"
  "’": "x x"
  "\"": "x.x x.x"
  "-": "... ... ... xxx"
  "–": ".... .... .... xxxx"
  "—": "..... ..... ..... xxxxx"
  "_": ".... . . . . . xxxx"
  "+": "... ... .x. xxx .x."
  "=": "... ... xxx ... xxx"
  "/": "..x ..x .x. .x. .x. x.. x.."
  "(": ".x x. x. x. x. x. .x"
  ")": "x. .x .x .x .x .x x."
  "<": "... ..x .x. x.. .x. ..x"
  ">": "... x.. .x. ..x .x. x.."
  "%": "xx..x xx..x ...x. ..x.. .x... x..xx x..xx"
  "&": ".x... x.x.. x.x.. .x... x.x.x x..x. .xx.x"
  "#": "..... .x.x. xxxxx .x.x. xxxxx .x.x."
  "*": "... x.x .x. x.x"
  "unknown": "xxxx x..x x..x x..x x..x x..x xxxx"

# By their combining characters.
accents:
  "\u0300": { above: "x. .x" } # grave
  "\u0301": { above: ".x x." } # acute
  "\u0302": { above: ".xx. x..x" } # circumflex
  "\u0303": { above: ".x.x x.x." } # tilde
  "\u0304": { above: ".... xxxx" } # macron
  "\u0306": { above: "x..x xxxx" } # breve
  "\u0307": { above: ". x" } # dot
  "\u0308": { above: ".... x..x" } # diaeresis
  "\u030a": { above: ".xx. x..x .xx." } # ring
  "\u030b": { above: ".x.x x.x." } # double acute
  "\u030c": { above: "x..x .xx." } # caron
  "\u0323": { below: ". x" } # dot below
  "\u0326": { below: ".x x." } # comma
  "\u0327": { below: ".x xx" } # cedilla
  "\u0328": { below: "..x. ..xx" } # ogonek
