"""The worked figures of the paper, and drafts for each way in which a number can be written or tied."""

PAPER = {
    "fig11-chalk": """HL "Color chalk" 0 124
HL "White chalk" 1 124 124 124 124 124 124 124 124 124 124 124 124
VL 124 0 1
HB "124 boxes" N 0 0 124
HB "12 times" S 1 0 1488
VB "? boxes in total" 1550 0 1
""",
    "fig12-carrots": """HL "Bunny" 0 3 6
HL "Mom" 1 9 9 9 -6
VL 9 0 1
HB "3" N 0 0 3
HB "get 6" N 0 3 9
HB "3 times the bunny" N 1 0 27
HB "give 6" N 1 27 33
HB "Origin?" S 1 0 33
""",
    "fig13-water": """HL "Morning" 0 0.2 0.2 0.2 0.2
HL "Afternoon" 1 0.8 0.2
VL 0.8 0 1
HB "4/5 L" N 0 0 0.8
HB "1/4 more" N 1 0.8 1
HB "? L more" S 1 0.8 1
""",
    "fig14-ages": """HL "爷爷64岁" 0 8 8 8 8 8 8 8 8
HL "爸爸?岁" 1 8 8 8 8 8
HL "小强?岁" 2 8
VL 40 0 1
VL 8 1 2
HB "爷爷的5/8" S 1 0 40
HB "爸爸的1/5" S 2 0 8
""",
    "fig15-pupils": """HL "女生120人" 0 24 24 24 24 24
HL "男生？人" 1 24 24 24 24 15
VL 96 0 1
HB "女生的4/5" S 1 0 96
HB "多15人" S 1 96 111
""",
    "fig16-problems": """HL "Problems" 0 42 18
HB "60" N 0 0 60
HB "18 left" S 0 42 60
HB "?" S 0 0 42
""",
    "fig17-books": """HL "原有33本" 0 23 -4 -6
HB "男同学拿6本" S 0 27 33
HB "女同学拿4本" N 0 23 27
HB "还剩?本" S 0 0 23
""",
    "fig18-contest": """HL "原有56人" 0 28 -28
HL "现在?人" 1 28 37
HB "走了28人" N 0 28 56
HB "又来了37人" S 1 28 65
""",
    "fig19-storybooks": """HL "Xiao Hong" 0 16
HL "Xiao Fang" 1 13 -3
HL "Xiao Ming" 2 16 2
VL 16 0 2
HB "16" N 0 0 16
HB "3 fewer" S 1 13 16
HB "2 more" N 2 16 18
HB "?" S 1 0 13
HB "?" S 2 0 18
""",
    "fig20-high-jump": """HL "张英" 0 1.14
HL "肖刚" 1 1.09 -0.05
HL "王强?米" 2 1.09 0.25
VL 1.14 0 1
VL 1.09 1 2
HB "1.14米" N 0 0 1.14
HB "低0.05米" S 1 1.09 1.14
HB "高0.25米" S 2 1.09 1.34
""",
    "fig21-balls": """HL "Red" 0 5
HL "Yellow" 1 5 5 5
HB "5" N 0 0 5
HB "3 times" S 1 0 15
HB "? more" N 1 5 15
""",
    "fig22-trees": """HL "peach trees (66)" 0 38 28
HL "pear trees (38)" 1 38
VL 38 0 1
HB "? more" N 0 38 66
VB "total?" 70 0 1
""",
    "fig23-running": """HL "Day 1" 0 480
HL "Day 2" 1 445 -35
VL 480 0 1
HB "480 m" N 0 0 480
HB "35 less" S 1 445 480
VB "total?" 500 0 1
""",
}


def two_parts(first, second, lengths, question="?"):
    a, b = lengths
    whole = round(a + b, 6)
    return f'HL "Bar" 0 {a} {b}\nHB "{first}" N 0 0 {a}\nHB "{second}" N 0 {a} {whole}\nHB "{question}" S 0 0 {whole}\n'


STYLES = {
    "separators": two_parts("$1,200", "$999,000", (1200, 999000)),
    "money": two_parts("$2.50", "$1.25", (2.5, 1.25)),
    "thousandths": two_parts("0.125 kg", "0.007 kg", (0.125, 0.007)),
    "words": two_parts("six apples", "twenty-five apples", (6, 25)),
    "chinese words": two_parts("十二本", "３５本", (12, 35), "共?本"),
    "other unit": two_parts("150 cm", "75 cm", (150, 75), "? m"),
    "wrapped": two_parts("12 pens that Ann bought at the fair on her way home from school", "90 pens", (12, 90)),
    "latex": r"""HL "Jug" 0 2/3 5/3
HB "$\frac{2}{3}$ L" N 0 0 2/3
HB "$\frac{5}{3}$ L" N 0 2/3 7/3
HB "? L" S 0 0 7/3""",
    "percent given": 'HL "Price" 0 44 -36\nHB "$80" N 0 0 80\nHB "45% off" S 0 44 80\nHB "now?" S 0 0 44',
    "percent asked": 'HL "Class" 0 12 28\nHB "40" N 0 0 40\nHB "12" S 0 0 12\nHB "what percent?" S 0 12 40',
    "fraction asked": 'HL "全班" 0 12 28\nHB "40人" N 0 0 40\nHB "12人" S 0 0 12\nHB "几分之几?" S 0 12 40',
    "ratio asked": 'HL "Class" 0 12 28\nHB "12 boys" N 0 0 12\nHB "28 girls" N 0 12 40\nHB "ratio to girls?" S 0 0 12',
    "count": 'HL "Cars" 0 500 -2950 -50\nHB "3500 cars" N 0 0 3500\nHB "500 left" S 0 0 500\n'
    'HB "50 per year, how many years?" S 0 500 3500',
    "counted units": 'HL "Mail" 0 8 8 8 8\nHB "32 letters" N 0 0 32\nHB "8 per house" S 0 0 8\n'
    'HB "how many houses?" S 0 0 32',
    "remainder": 'HL "桔子" 0 4 4 4 4 4 4 4 4 1\nHB "33个" N 0 0 33\nHB "每人4个" S 0 0 4\nHB "可分给?人" S 0 0 32',
    "redundant": 'HL "A" 0 10 15\nHL "B" 1 25 7\nVL 25 0 1\nHB "10" N 0 0 10\nHB "15" N 0 10 25\nHB "25" S 0 0 25\n'
    'HB "7 more" N 1 25 32\nHB "?" S 1 0 32',
    "open boundary": 'HL "A" 0 11 19 7\nHL "Spare" 1 13\nHB "30" N 0 0 30\nHB "7" N 0 30 37\nHB "?" S 0 0 37',
    "large factor": 'HL "Ann" 0 3\nHL "Ben" 1 120\nHB "3" N 0 0 3\nHB "40 times Ann" N 1 0 120\nHB "?" S 1 0 120',
}
UNSOLVED = {
    "underdetermined": 'HL "A" 0 3 4\nHB "3" N 0 0 3\nHB "?" N 0 3 7',
    "inconsistent": 'HL "A" 0 3 4\nHB "3" N 0 0 3\nHB "9" S 0 0 7\nHB "4" N 0 3 7\nVB "?" 0 0 0',
    "no question": 'HL "A" 0 12 -24 -12\nHL "B" 1 12 12 -24\nHB "12m" S 0 24 36',
    "out of scale": 'HL "A" 0 6 8\nHB "3" N 0 0 6\nHB "4" N 0 6 14\nHB "?" S 0 0 14',
}
AWKWARD_LABELS = [
    'say "hi"',
    '"); Delete(twdStep); Text("',
    '"+twdStep+"',
    '"}) Execute({"twdInjected=pi',
    r"a\b\\n c\n d",
    "a_b __ c_{d}",
    "%v %n %x %% %",
    "🍎👩‍👧 é",
    "<b>&amp;</b>",
    "“curly” ‘quotes’",
    "$ a $",
]
