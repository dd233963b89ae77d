# The dealer wins in the long run, so play just as the dealer must: draw on 16 or less, stand on 17 or more.


def decide(hand, dealer):
    return "stand" if hand.total >= 17 else "draw"
