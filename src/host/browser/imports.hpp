#pragma once

#include <cstddef>
#include <string>

#define PARLOR_FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) name

// What web/site/core/module.ts lends to the module. A function that gives bytes returns their number, for `given`.
namespace parlor::host::page {

void PARLOR_FROM_PAGE(copy_given)(char* to);

inline std::string given(std::size_t size) {
  std::string bytes(size, '\0');
  copy_given(bytes.data());
  return bytes;
}

void PARLOR_FROM_PAGE(fill_with_entropy)(void* bytes, std::size_t size);
int PARLOR_FROM_PAGE(memory_allowance)();
// None until the worker has fetched them all; it then puts the question again.
std::size_t PARLOR_FROM_PAGE(solver_file)(const char* name);

std::size_t PARLOR_FROM_PAGE(decode_text)(const char* bytes, std::size_t size);
std::size_t PARLOR_FROM_PAGE(compose)(const char* text, std::size_t size);

// These give JSON: the result, or {"code", "why"} with one of SQLite's codes. Connection 0 is to the profiles.
std::size_t PARLOR_FROM_PAGE(profiles_exist)();
std::size_t PARLOR_FROM_PAGE(open_database)(const char* bytes, std::size_t size);
std::size_t PARLOR_FROM_PAGE(run_statement)(int connection, const char* sql, const char* values);
std::size_t PARLOR_FROM_PAGE(run_script)(int connection, const char* sql);

std::size_t PARLOR_FROM_PAGE(database_bytes)(int connection);
void PARLOR_FROM_PAGE(close_database)(int connection);

}  // namespace parlor::host::page
