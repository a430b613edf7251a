"""Puzzles whose results are known."""

SEPTA = "5726\n7358\n1191\n7628\n4882\n9307"
MASTER = "4321 XO\n5678 O\n7140 XO\n6914 X"
MASTER_ROWS = (("4321", (1, 1)), ("5678", (0, 1)), ("7140", (1, 1)), ("6914", (1, 0)))
SEVERAL = "4321 XO\n5678 O\n7140 XO"
CONFLICTING = "1234 XXX\n5634 XX\n1290 -"
LOCK = (
    "Crack the lock\n"
    "682: one number is correct and well placed\n"
    "614: one number is correct but wrongly placed\n"
    "206: two numbers are correct but wrongly placed\n"
    "738: nothing is correct\n"
    "780: one number is correct but wrongly placed"
)
PEGS = "5132 ○○\n1635 ●●\n1661 ●●\n2246 ●○"
