parlor_library(connect4 ENGINE PUBLIC parlor_cards)
# The site fetches it instead, in src/host/browser/.
if(NOT EMSCRIPTEN)
  parlor_embed(parlor_connect4 connect4_network ${CMAKE_CURRENT_SOURCE_DIR}/search/network.bin)
endif()
