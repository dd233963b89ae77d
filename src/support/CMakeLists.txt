find_package(ICU REQUIRED COMPONENTS uc)
find_library(PARLOR_CSV_LIBRARY csv REQUIRED)
parlor_library(support PRIVATE ICU::uc ${PARLOR_CSV_LIBRARY} nlohmann_json::nlohmann_json)
