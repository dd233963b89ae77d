# Imports point one way: sittings, drills → profiles → coach → blackjack, and sittings → connect4.
parlor_library(tables PUBLIC parlor_lab parlor_store PRIVATE nlohmann_json::nlohmann_json)
parlor_embed(parlor_tables hi_lo_indices ${CMAKE_CURRENT_SOURCE_DIR}/coach/hi_lo_indices.csv)
