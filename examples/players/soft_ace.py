# One more card can never bust a soft hand, because its ace can drop from 11 to 1. So a soft hand can be bolder.


def decide(hand, dealer):
    stand_on = 18 if hand.soft else 15
    return "stand" if hand.total >= stand_on else "draw"
