/// @file
/// The schema, and telling a history of this version from any other file.
#include <parlor/sqlite/database.hpp>

#include <parlor/records/fields.hpp>

namespace parlor::sqlite {
namespace {

constexpr int applicationId = 0x50726C72; // "Prlr"

/// The first release's schema. A field that came later is added to it by Database::grow(). Older
/// releases pass over the columns that they do not know, so the version stays.
constexpr auto schema = R"(
CREATE TABLE games (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    kind      TEXT NOT NULL,
    variant   TEXT NOT NULL,
    status    TEXT NOT NULL DEFAULT 'open',
    assisted  INTEGER NOT NULL DEFAULT 0,
    overtaken INTEGER NOT NULL DEFAULT 0,
    daily     TEXT,
    moves     INTEGER NOT NULL DEFAULT 0,
    plays     INTEGER NOT NULL DEFAULT 0,
    wins      INTEGER NOT NULL DEFAULT 0,
    losses    INTEGER NOT NULL DEFAULT 0,
    ties      INTEGER NOT NULL DEFAULT 0,
    net_cents INTEGER NOT NULL DEFAULT 0,
    started   INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    settings  TEXT NOT NULL
) STRICT;
CREATE INDEX open_games ON games (kind, played) WHERE status = 'open';
CREATE INDEX dailies ON games (daily, variant) WHERE daily IS NOT NULL;
CREATE TABLE moves (
    game      INTEGER NOT NULL REFERENCES games,
    number    INTEGER NOT NULL,
    action    TEXT NOT NULL,
    drawn     TEXT NOT NULL,
    net_cents INTEGER NOT NULL,
    played    INTEGER NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
)";

} // namespace

bool Database::vet() {
    SQLite::Statement header(
        *connection_, "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                      "FROM pragma_application_id, pragma_user_version");
    header.executeStep();
    const int application = header.getColumn(0);
    const int version = header.getColumn(1);
    if (application == 0 && version == 0 && header.getColumn(2).getInt() == 0) {
        return true;
    }
    if (application == applicationId && version > schemaVersion) {
        throw unusable(msg("{file} is from a newer version of Parlor, and was left as it is. To "
                           "start afresh, move or delete its folder."));
    }
    if (application != applicationId || version != schemaVersion) {
        throw unusable(msg("{file} is not a Parlor history, and was left as it is. To start "
                           "afresh, move or delete its folder."));
    }
    return false;
}

bool Database::hasColumn(const char* name) {
    SQLite::Statement column(*connection_,
                             "SELECT 1 FROM pragma_table_info('games') WHERE name = ?");
    column.bind(1, name);
    return column.executeStep();
}

void Database::grow() {
    if (grown_) {
        return;
    }
    // It is noted only when nothing was missing, since this transaction may yet fail.
    bool whole = true;
    for (const records::StoredField& field : records::storedFields()) {
        if (field.later && !hasColumn(field.column)) {
            whole = false;
            connection_->exec(std::string("ALTER TABLE games ADD COLUMN ") + field.column +
                              (field.isText() ? " TEXT" : " INTEGER"));
        }
    }
    grown_ = whole;
    connection_->exec(
        "CREATE INDEX IF NOT EXISTS trials ON games (id) WHERE instr(variant, ':') > 0;"
        "CREATE INDEX IF NOT EXISTS slipped ON games (slips) WHERE slips IS NOT NULL");
}

void Database::create() {
    transact("BEGIN IMMEDIATE", [this] {
        if (vet()) { // Another program may have got here first.
            connection_->exec(schema);
            connection_->exec("PRAGMA application_id = " + std::to_string(applicationId));
            connection_->exec("PRAGMA user_version = " + std::to_string(schemaVersion));
        }
    });
}

} // namespace parlor::sqlite
