"""One draft or more for each of the five schemas, with `|` between statements."""

DRAFTS = {
    "proportional": 'HL "Ann" 0 7 7 7 7 5|HL "Ben" 1 7 7 7|HB "4 units" N 0 0 28|HB "5 more" N 0 28 33'
    '|HB "3 units" S 1 0 21|HB "Ben?" N 1 0 21|VB "54" 40 0 1',
    "proportional_zh": 'HL "小明" 0 14|HL "爷爷75岁" 1 14 14 14 14 14 5|HB "?岁" N 0 0 14|HB "小明的5倍" S 1 0 70'
    '|HB "多5岁" S 1 70 75|VL 14 0 1',
    "change": 'HL "Bunny" 0 3 6|HL "Mom" 1 9 9 9 -6|VL 9 0 1|HB "3" N 0 0 3|HB "get 6" N 0 3 9'
    '|HB "3 times the bunny" N 1 0 27|HB "give 6" N 1 27 33|HB "Mom at first?" S 1 0 33',
    "change_zh": 'HL "电线" 0 6 6 -6 -6 -6 -80|HB "原有?米" N 0 0 110|HB "还剩12米" S 0 0 12'
    '|HB "第二次用余下的3/5" S 0 12 30|HB "第一次用80米" S 0 30 110',
    "rate": 'HL "Morning" 0 0.2 0.2 0.2 0.2|HL "Afternoon" 1 0.8 0.2|VL 0.8 0 1|HB "4/5 L" N 0 0 0.8'
    '|HB "1/4 more" N 1 0.8 1|HB "? L" S 1 0 1',
    "rate_zh": 'HL "路" 1 4.5 5.5|HB "已修4.5千米" S 1 0 4.5|HB "还剩55%" S 1 4.5 10|HB "全长?千米" N 1 0 10',
    "sum": 'HL "Money" 0 50 -14 -25 -6|HB "$95" N 0 0 95|HB "money left?" S 0 0 50|HB "spent $14" S 0 50 64'
    '|HB "lost $25" S 0 64 89|HB "gave $6" S 0 89 95',
    "difference": 'HL "Hong" 0 16|HL "Fang" 1 13 -3|HL "Ming" 2 16 2|VL 16 0 2|HB "16" N 0 0 16'
    '|HB "3 fewer" S 1 13 16|HB "2 more" N 2 16 18|HB "?" S 1 0 13|HB "?" S 2 0 18',
}
DRAFTS = {name: draft.replace("|", "\n") for name, draft in DRAFTS.items()}
