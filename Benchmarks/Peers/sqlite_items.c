// The work of DataBenchmarks' `insert` and `fetch` in plain SQLite, with the same table, index, settings and values.
//
//     sqlite_items insert|fetch COUNT FILE

#include <sqlite3.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
  int64_t id, rank;
  uint8_t key[16];
  char *title, *note;
  double score, created;
  int is_done;
} Item;

static sqlite3 *database;

static void expect(int status, int wanted) {
  if (status == wanted) return;
  fprintf(stderr, "%s\n", sqlite3_errmsg(database));
  exit(1);
}

static void run(const char *sql) { expect(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK); }

static sqlite3_stmt *prepare(const char *sql) {
  sqlite3_stmt *statement;
  expect(sqlite3_prepare_v2(database, sql, -1, &statement, NULL), SQLITE_OK);
  return statement;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec / 1e9;
}

static void report(double seconds, int64_t check) {
  printf("{\"seconds\": %.9f, \"check\": %lld}\n", seconds, (long long)check);
}

static int follows_hyphen(int byte) { return byte == 4 || byte == 6 || byte == 8 || byte == 10; }

static void write_key(int64_t number, char *text) {
  uint64_t bits = (uint64_t)(number + 1) * 0x9E3779B97F4A7C15u;
  for (int index = 0; index < 16; index++) {
    uint8_t byte = bits >> 8 * (index < 8 ? 7 - index : index - 8);
    if (follows_hyphen(index)) *text++ = '-';
    *text++ = "0123456789ABCDEF"[byte >> 4];
    *text++ = "0123456789ABCDEF"[byte & 15];
  }
}

static int digit(unsigned char letter) { return letter <= '9' ? letter - '0' : letter - 'A' + 10; }

static void read_key(const unsigned char *text, uint8_t *key) {
  for (int index = 0; index < 16; index++, text += 2) {
    if (follows_hyphen(index)) text++;
    key[index] = digit(text[0]) << 4 | digit(text[1]);
  }
}

static char *copy_text(sqlite3_stmt *row, int column) {
  const char *text = (const char *)sqlite3_column_text(row, column);
  return text ? strdup(text) : NULL;
}

static void insert(int64_t count) {
  run("CREATE TABLE Item (_id INTEGER PRIMARY KEY, created REAL, isDone INTEGER, key TEXT, note TEXT, rank INTEGER,"
      " score REAL, title TEXT); CREATE INDEX ranks ON Item (rank)");
  double start = now();
  run("BEGIN IMMEDIATE");
  sqlite3_stmt *row = prepare("INSERT INTO Item VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
  for (int64_t number = 0; number < count; number++) {
    char key[36], title[40];
    write_key(number, key);
    sqlite3_bind_int64(row, 1, number + 1);
    sqlite3_bind_double(row, 2, 800000000.0 + number);
    sqlite3_bind_int(row, 3, number % 3 == 0);
    sqlite3_bind_text(row, 4, key, sizeof key, SQLITE_STATIC);
    sqlite3_bind_text(row, 5, number % 2 == 0 ? "Remember to look at this again" : NULL, -1, SQLITE_STATIC);
    sqlite3_bind_int64(row, 6, number * 7919 % count);
    sqlite3_bind_double(row, 7, number / 4.0);
    sqlite3_bind_text(row, 8, title, sprintf(title, "Item number %lld", (long long)number), SQLITE_STATIC);
    expect(sqlite3_step(row), SQLITE_DONE);
    sqlite3_reset(row);
  }
  sqlite3_finalize(row);
  run("COMMIT");
  double seconds = now() - start;
  sqlite3_stmt *total = prepare("SELECT count(*) FROM Item");
  expect(sqlite3_step(total), SQLITE_ROW);
  report(seconds, sqlite3_column_int64(total, 0));
}

static void fetch(void) {
  double start = now();
  sqlite3_stmt *row = prepare("SELECT _id, created, isDone, key, note, rank, score, title FROM Item ORDER BY _id");
  Item *items = NULL;
  size_t count = 0, capacity = 0;
  while (sqlite3_step(row) == SQLITE_ROW) {
    if (count == capacity) items = realloc(items, (capacity = capacity * 2 + 16) * sizeof(Item));
    Item *item = &items[count++];
    item->id = sqlite3_column_int64(row, 0);
    item->created = sqlite3_column_double(row, 1);
    item->is_done = sqlite3_column_int(row, 2);
    read_key(sqlite3_column_text(row, 3), item->key);
    item->note = copy_text(row, 4);
    item->rank = sqlite3_column_int64(row, 5);
    item->score = sqlite3_column_double(row, 6);
    item->title = copy_text(row, 7);
  }
  expect(sqlite3_finalize(row), SQLITE_OK);
  double seconds = now() - start;
  int64_t check = 0;
  for (Item *item = items; item < items + count; item++) {
    check += item->key[0] + strlen(item->title) + item->rank + (int64_t)(item->score * 4) +
             (int64_t)item->created % 1000 + item->is_done + (item->note ? strlen(item->note) : 0);
  }
  report(seconds, check);
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  int is_inserting = strcmp(arguments[1], "insert") == 0;
  if (is_inserting) unlink(arguments[3]);
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
  expect(sqlite3_open_v2(arguments[3], &database, flags, NULL), SQLITE_OK);
  run("PRAGMA synchronous = EXTRA");
  if (is_inserting) insert(atoll(arguments[2]));
  else fetch();
}
