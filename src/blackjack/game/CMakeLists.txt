parlor_library(game ENGINE PUBLIC parlor_cards)
