# A first automated player. Parlor calls decide() whenever this player has a choice to make.
#
#   hand.total   the hand's total; an ace counts 11 unless that would bust the hand
#   hand.soft    True if an ace is counting 11
#   hand.cards   the cards' values, such as [11, 7]
#   dealer       the value of the dealer's face card, from 2 to 11 (an ace)
#
# It must return "draw" or "stand".


def decide(hand, dealer):
    if hand.total >= 19:  # Try another number here.
        return "stand"
    return "draw"
