parlor_library(connect4 ENGINE PUBLIC parlor_cards)
parlor_embed(parlor_connect4 connect4_book ${CMAKE_CURRENT_SOURCE_DIR}/book.bin)
