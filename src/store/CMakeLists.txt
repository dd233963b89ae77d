find_package(SQLiteCpp REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
parlor_library(store PUBLIC parlor_support PRIVATE SQLiteCpp ICU::uc)
