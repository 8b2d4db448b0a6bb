#include "daemon/config_file.h"

#include "support/log.h"
#include "support/text.h"
#include "support/text_file.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define COMMENT_MARKS "#;"

enum { MAX_BYTES = 64 * 1024, MAX_FAULTS_LOGGED = 20, WORD_SIZE = 200 };

struct reader {
    struct text text;
    struct gyre_error error;
    struct settings *settings;
    int set_on_line[SETTING_COUNT];
    int faults;
    bool line_unclaimed; /* it should be a setting, and inih has not found one on it */
};

/* Whether there is anything but blanks before a comment or the end. */
static bool says_more(const char *words)
{
    return strcspn(words, COMMENT_MARKS) > strspn(words, BLANKS);
}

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
        if (!says_more(words))
            continue;
        /* Given a full buffer with no line end, newer versions read on to find one. */
        snprintf(line, size, "%.*s\n", size - 3, words);
        reader->line_unclaimed = *words != '[' || !strchr(words, ']');
        return line;
    }
    return NULL;
}

/* Cuts off a comment. A quoted value runs to a quote that only a comment, or nothing, follows;
 * false if there is none. */
static bool cut_comment(char *value)
{
    char *end = value + strspn(value, BLANKS), quote = *end;
    if (quote == '"' || quote == '\'')
        do {
            end = strchr(end + 1, quote);
            if (!end)
                return false;
        } while (says_more(end + 1));
    end[strcspn(end, COMMENT_MARKS)] = '\0';
    return true;
}

/* A relative path starts from the file's own folder. Returns the setting's id. */
static int assign(const struct reader *reader, struct settings *settings, const char *name,
                  const char *value, struct gyre_error *cause)
{
    int id = settings_assign(settings, name, value, cause);
    const char *file = reader->text.name, *slash = strrchr(file, '/');
    if (id < 0 || setting_table[id].kind != SETTING_PATH || !*value || *value == '/' || !slash)
        return id;
    char path[2 * SETTING_MAX_TEXT];
    snprintf(path, sizeof path, "%.*s/%s", (int)(slash - file), file, value);
    return settings_assign(settings, name, path, cause);
}

static int take_setting(void *context, const char *section, const char *key, const char *cut_value)
{
    struct reader *reader = context;
    reader->line_unclaimed = false;

    /* inih's value may be cut short, by its buffer or at a quoted ';'. */
    (void)cut_value;
    char *value = strpbrk(reader->text.words, "=:") + 1;
    if (!cut_comment(value)) {
        report_fault(reader, "expected the value to end with the quote that it begins with");
        return 1;
    }

    char word[WORD_SIZE], name[2 * WORD_SIZE];
    snprintf(word, sizeof word, "%s", section);
    snprintf(name, sizeof name, "%s%s%s", text_unquote(word), *section ? "." : "", key);
    struct settings changed = *reader->settings;
    struct gyre_error cause;
    int id = assign(reader, &changed, name, text_unquote(value), &cause);
    if (id >= 0 && reader->set_on_line[id] &&
        strcmp(settings_format(&changed, id).text, settings_format(reader->settings, id).text) != 0)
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
    reader.text.keeps_comments = true;
    ini_parse_stream(next_line, &reader, take_setting, &reader);
    free(contents);
    if (reader.faults > MAX_FAULTS_LOGGED)
        log_line(LOG_ERR, "%s: and %d more bad lines", path, reader.faults - MAX_FAULTS_LOGGED);
    return reader.faults;
}
