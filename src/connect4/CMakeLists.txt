parlor_library(connect4 ENGINE PUBLIC parlor_cards)
parlor_embed(parlor_connect4 connect4_network ${CMAKE_CURRENT_SOURCE_DIR}/search/network.bin)
