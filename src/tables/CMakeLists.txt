parlor_library(tables PUBLIC parlor_lab $<TARGET_NAME_IF_EXISTS:parlor_store> PRIVATE nlohmann_json::nlohmann_json)
