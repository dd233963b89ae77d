pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
find_package(Threads REQUIRED)
parlor_library(server PUBLIC parlor_tables PRIVATE PkgConfig::httplib PkgConfig::sodium Threads::Threads
               nlohmann_json::nlohmann_json)
set_source_files_properties(listener.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The bundler's packages are installed under the build folder, so a build leaves web/ as it finds it.
find_program(PARLOR_NPM npm REQUIRED)
find_program(PARLOR_NODE NAMES node nodejs REQUIRED)
set(web ${PROJECT_SOURCE_DIR}/web)
set(modules ${CMAKE_CURRENT_BINARY_DIR}/node_modules)
add_custom_command(
  OUTPUT ${modules}/.package-lock.json
  COMMAND ${CMAKE_COMMAND} -E copy ${web}/package.json ${web}/package-lock.json .
  COMMAND ${PARLOR_NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --loglevel=error
  DEPENDS ${web}/package.json ${web}/package-lock.json
  COMMENT "Installing the page's bundler"
  VERBATIM)

set(page ${CMAKE_CURRENT_BINARY_DIR}/page)
set(page_files app.js app.css worker.js font.woff2 sprites.css sprites.png felt.png board.png icon.png)
list(TRANSFORM page_files PREPEND ${page}/)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/* ${web}/art/*)
set(esbuild ${CMAKE_COMMAND} -E env NODE_PATH=${modules} ${modules}/.bin/esbuild --bundle --log-level=warning)
add_custom_command(
  OUTPUT ${page_files}
  COMMAND ${esbuild} app=${web}/src/main.tsx worker=${web}/src/lab/script/worker.ts --outdir=${page} --minify
          --target=es2022 --external:*.png --loader:.woff2=file --asset-names=font
  COMMAND ${esbuild} ${web}/art/make-sheets.ts --platform=node --outfile=make-sheets.cjs
  COMMAND ${PARLOR_NODE} make-sheets.cjs ${web}/art/maps ${page}
  DEPENDS ${modules}/.package-lock.json ${web}/tsconfig.json ${page_sources}
  COMMENT "Bundling the page"
  VERBATIM)

foreach(file IN LISTS page_files ITEMS ${web}/index.html)
  cmake_path(GET file FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} function)
  parlor_embed(parlor_server ${function} ${file})
endforeach()
