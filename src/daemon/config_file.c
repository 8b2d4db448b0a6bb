#include "daemon/config_file.h"

#include "support/log.h"
#include "support/text.h"
#include "support/text_file.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_BYTES = 64 * 1024, MAX_FAULTS_LOGGED = 20, WORD_SIZE = 200 };

struct reader {
    struct text text;
    struct gyre_error error;
    struct settings *settings;
    int set_on_line[SETTING_COUNT];
    int faults;
    bool line_unclaimed; /* it should be a setting, and inih has not found one on it */
};

static void report_fault(struct reader *reader, const char *cause)
{
    text_complain(&reader->text, "%s", cause);
    if (reader->faults++ < MAX_FAULTS_LOGGED)
        log_line(LOG_ERR, "%s", reader->error.message);
}

/* inih would take an indented line as more of the one above, and reports only its first bad line.
 * So it is handed trimmed lines, and watched for what it makes of each. */
static char *next_line(char *line, int size, void *context)
{
    struct reader *reader = context;
    if (reader->line_unclaimed)
        report_fault(reader, "expected [section] or key = value");
    reader->line_unclaimed = false;

    while (text_next_line(&reader->text)) {
        const char *words = reader->text.words;
        if (*words == ';')
            continue;
        if (snprintf(line, size, "%s", words) >= size) {
            report_fault(reader, "the line is too long");
            continue;
        }
        reader->line_unclaimed = *words != '[' || !strchr(words, ']');
        return line;
    }
    return NULL;
}

/* Without the spaces round it, a comment after it, or its quotes. */
static char *bare(const char *word, char copy[WORD_SIZE])
{
    word += strspn(word, " \t");
    size_t length = strcspn(word, ";");
    while (length && strchr(" \t", word[length - 1]))
        length--;
    if (length >= 2 && strchr("\"'", word[0]) && word[length - 1] == word[0]) {
        word++;
        length -= 2;
    }
    snprintf(copy, WORD_SIZE, "%.*s", (int)length, word);
    return copy;
}

static int take_setting(void *context, const char *section, const char *key, const char *value)
{
    struct reader *reader = context;
    reader->line_unclaimed = false;

    char word[WORD_SIZE], name[2 * WORD_SIZE];
    snprintf(name, sizeof name, "%s%s%s", bare(section, word), *section ? "." : "", key);
    struct settings changed = *reader->settings;
    struct gyre_error cause;
    int id = settings_assign(&changed, name, bare(value, word), &cause);
    if (id >= 0 && reader->set_on_line[id] && changed.values[id] != reader->settings->values[id])
        id = gyre_fail(&cause, -EINVAL, "line %d already gave %s another value",
                       reader->set_on_line[id], setting_table[id].name);
    if (id < 0) {
        report_fault(reader, cause.message);
    } else {
        *reader->settings = changed;
        reader->set_on_line[id] = reader->text.line;
    }
    return 1;
}

int config_file_load(const char *path, struct settings *settings, struct gyre_error *error)
{
    char *contents;
    int result = text_file_read(path, MAX_BYTES, &contents, error);
    if (result < 0)
        return result;

    struct reader reader = {.settings = settings};
    reader.text = text_open(path, contents, &reader.error);
    ini_parse_stream(next_line, &reader, take_setting, &reader);
    free(contents);
    if (reader.faults > MAX_FAULTS_LOGGED)
        log_line(LOG_ERR, "%s: and %d more bad lines", path, reader.faults - MAX_FAULTS_LOGGED);
    return reader.faults;
}
