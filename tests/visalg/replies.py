"""One small problem, and replies to it."""

PROBLEM = "Of 60 books, 18 are left to read. How many have been read?"
BOOKS = 'HL "Books" 0 42 18\nHB "60" N 0 0 60\nHB "18 left" S 0 42 60\nHB "read?" S 0 0 42\n'
SUM = 'HL "Books" 0 60 18\nHB "60" N 0 0 60\nHB "18 more" N 0 60 78\nHB "in all?" S 0 0 78\n'
LEAKED = BOOKS.replace("read?", "read? (42)")
SCALED = 'HL "Books" 0 84 36\nHB "60" N 0 0 120\nHB "18 left" S 0 84 120\nHB "read?" S 0 0 84\n'
WORDY = BOOKS.replace('"18 left"', '"18 left, and these are the ones that have not yet been opened by anybody"')
MACROS = 'AMOUNT "Ann" 5\nTIMES "Ben" 3 "Ann"\nASK "Ben"\n'

SQUARES = "Ann has 5 beads. Ben has her number squared, less 10. How many has Ben?"
UNREAD = 'HL "Ann" 0 5\nHL "Ben" 1 5 5 5\nHB "5" N 0 0 5\nHB "Ann squared, less 10" N 1 0 15\nHB "?" S 1 0 15\n'
CHINESE = 'HL "参赛同学" 0 32 30\nHB "游泳32名" N 0 0 32\nHB "跑步30名" N 0 32 62\nHB "一共?名" S 0 0 62\n'


def whole(draft, conclusion="**Final answer:** 42 books"):
    return f"**Type**: a part of a whole.\n\n```dsl\n{draft}```\n\n$60 - 18 = 42$\n\n{conclusion}\n"
