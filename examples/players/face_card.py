# A dealer who shows 2 to 6 often busts, so against those cards take fewer risks and let it happen.


def decide(hand, dealer):
    if hand.soft:
        stand_on = 18
    elif dealer <= 6:
        stand_on = 13
    else:
        stand_on = 17
    return "stand" if hand.total >= stand_on else "draw"
