"""The largest draft that twd accepts."""

MAX_BYTES = 1_000_000
MAX_STATEMENTS = 500
MAX_SEGMENTS = 2_000
MAX_QUESTIONS = 50
MAX_DIGITS = 30
MAX_LABEL_CHARACTERS = 300
MAX_PROBLEM_CHARACTERS = 5_000
# A problem that a draft is only checked against may be a whole prompt.
MAX_CHECKED_CHARACTERS = 20_000
MAX_MACROS = 100
MAX_NAMES = 200
# A label of an expansion may hold two names.
MAX_NAME_CHARACTERS = 80
# What is worked out from a draft: the digits of a number, and the numbers and signs of a formula.
MAX_WORKED_DIGITS = 300
MAX_FORMULA_SIZE = 5_000
