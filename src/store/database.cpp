#include "store/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include "support/text.hpp"

namespace parlor::store {
namespace {

namespace fs = std::filesystem;

constexpr int kMillisecondsToWaitForLock = 20'000;

// The superuser could write to it all the same, but whoever took the permission away meant it.
bool marked_read_only(const fs::path& file) {
  std::error_code missing;
  const fs::perms permissions = fs::status(file, missing).permissions();
  return !missing && (permissions & fs::perms::owner_write) == fs::perms::none;
}

}  // namespace

Database::Database(fs::path file) : file_(std::move(file)) {
  std::error_code failure;
  fs::create_directories(file_.parent_path(), failure);
  if (failure) throw error("cannot be made: " + failure.message());
  explaining_failure([&] {
    const int mode = marked_read_only(file_) ? SQLite::OPEN_READONLY : SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE;
    connection_ = std::make_unique<SQLite::Database>(fs::absolute(file_).string(), mode, kMillisecondsToWaitForLock);
    connection_->exec("PRAGMA foreign_keys = ON");
  });
}

Database::~Database() = default;

std::vector<Row> Database::run(const char* sql, const std::vector<Value>& values) {
  std::vector<Row> rows;
  explaining_failure([&] {
    SQLite::Statement statement(*connection_, sql);
    int place = 0;
    for (const Value& value : values) std::visit([&](const auto& held) { statement.bind(++place, held); }, value);
    while (statement.executeStep()) {
      Row& row = rows.emplace_back(statement.getColumnCount());
      for (int index = 0; index < std::ssize(row); ++index) {
        const SQLite::Column column = statement.getColumn(index);
        row[index] = column.isText() ? Field{0, column.getString()} : Field{column.getInt64()};
      }
    }
  });
  return rows;
}

void Database::run_script(const char* sql) {
  explaining_failure([&] { connection_->exec(sql); });
}

void Database::transaction(const std::function<void()>& work) {
  if (in_transaction_) return work();
  run_script("BEGIN IMMEDIATE");
  in_transaction_ = true;
  try {
    work();
    run_script("COMMIT");
  } catch (...) {
    connection_->tryExec("ROLLBACK");
    in_transaction_ = false;
    throw;
  }
  in_transaction_ = false;
}

StoreError Database::error(std::string_view what) const {
  return StoreError(fmt::format("the profile file {} {}", printable(file_.string()), what));
}

StoreError Database::damaged() const {
  return error("is damaged, and has been left as it is; restore a copy, or move it away to start afresh");
}

void Database::explaining_failure(const std::function<void()>& work) const {
  try {
    work();
  } catch (const SQLite::Exception& failure) {
    switch (failure.getErrorCode()) {
      case SQLITE_CORRUPT:
      case SQLITE_NOTADB:
        throw damaged();
      case SQLITE_FULL:
        throw error("cannot grow, because the disk is full. The last step was not made; all before it are safe");
      case SQLITE_IOERR:
        throw error("cannot be read or written; the disk may be full. The last step was not made");
      case SQLITE_READONLY:
        throw error("is read-only, or its folder is; make it writable, or play without a profile");
      case SQLITE_CANTOPEN:
        throw error("cannot be opened; check that it is a file, and that it and its folder are not read-only");
      case SQLITE_BUSY:
        throw error("is kept locked by another program; try again once that has finished");
      default:
        throw error(fmt::format("cannot be used: {}", printable(failure.what())));
    }
  }
}

}  // namespace parlor::store
