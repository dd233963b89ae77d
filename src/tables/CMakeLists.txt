parlor_library(tables PUBLIC parlor_lab $<TARGET_NAME_IF_EXISTS:parlor_store> PRIVATE nlohmann_json::nlohmann_json)
parlor_embed(parlor_tables hi_lo_indices ${PROJECT_SOURCE_DIR}/examples/counting/hi-lo.csv)
