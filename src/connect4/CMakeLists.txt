parlor_library(connect4 ENGINE PUBLIC parlor_cards)
parlor_embed(parlor_connect4 connect4_book ${CMAKE_CURRENT_SOURCE_DIR}/book.bin)
# The search's loops over lanes and bucket entries are meant to be unrolled.
set_source_files_properties(search/search.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -fpeel-loops)
