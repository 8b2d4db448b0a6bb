/* The service's sandbox hides /proc, so all of this comes from sysfs and system calls. */
#include "platform/system/board.h"

#include "support/array.h"

#include <ctype.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>

enum { MIB = 1024 * 1024 };

/* The firmware's word. The same bits, higher up, say what has happened since the kernel last asked.
 */
enum {
    FIRMWARE_UNDERVOLTAGE = 1 << 0,
    FIRMWARE_SPEED_CAPPED = 1 << 1,
    FIRMWARE_THROTTLED = 1 << 2,
    FIRMWARE_SOFT_HEAT_LIMIT = 1 << 3,
    FIRMWARE_SLOWED = FIRMWARE_SPEED_CAPPED | FIRMWARE_THROTTLED | FIRMWARE_SOFT_HEAT_LIMIT,
    FIRMWARE_LATELY_SHIFT = 16,
};

/* The first line. A device tree's text ends in a NUL instead. */
static bool read_text(const char *folder, const char *name, char text[BOARD_TEXT_SIZE])
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file || !fgets(text, BOARD_TEXT_SIZE, file))
        *text = '\0';
    if (file)
        fclose(file);

    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1]))
        text[--length] = '\0';
    for (char *letter = text; *letter; letter++)
        if (*letter < ' ' || *letter > '~')
            *letter = '?';
    return length > 0;
}

static bool read_number(const char *folder, const char *name, int base, int *number)
{
    char text[BOARD_TEXT_SIZE], *end;
    if (!read_text(folder, name, text))
        return false;
    long long value = strtoll(text, &end, base);
    if (*end || value < INT_MIN || value > INT_MAX)
        return false;
    *number = (int)value;
    return true;
}

/* A number that one of several devices gives. Their folders' names differ between boards and boots.
 */
struct gauge {
    const char *folders; /* a pattern */
    const char *driver;  /* as the folder's `name` gives it; NULL for any */
    const char *file;
    int base;
};

#define HWMON "class/hwmon/*"

static const struct gauge thermometers[] = {
    {HWMON, "cpu_thermal", "temp1_input", 10},
    {HWMON, "coretemp", "temp1_input", 10},
    {HWMON, "k10temp", "temp1_input", 10},
    {"class/thermal/thermal_zone*", NULL, "temp", 10},
};
static const struct gauge voltage_alarm = {HWMON, "rpi_volt", "in0_lcrit_alarm", 10};
/* Only Raspberry Pi's own kernel has it, and calls it deprecated; but no other file tells of
 * throttling. */
static const struct gauge firmware = {"bus/platform/devices/*firmware", NULL, "get_throttled", 16};

static bool read_gauge(const char *sysfs, struct gauge gauge, int *number)
{
    char pattern[PATH_MAX], driver[BOARD_TEXT_SIZE];
    snprintf(pattern, sizeof pattern, "%s/%s", sysfs, gauge.folders);
    glob_t folders = {0};
    glob(pattern, 0, NULL, &folders);
    bool found = false;
    for (size_t i = 0; i < folders.gl_pathc && !found; i++) {
        const char *folder = folders.gl_pathv[i];
        if (!gauge.driver ||
            (read_text(folder, "name", driver) && strcmp(driver, gauge.driver) == 0))
            found = read_number(folder, gauge.file, gauge.base, number);
    }
    globfree(&folders);
    return found;
}

static void note(struct board_warning *warning, bool known, bool now, bool lately)
{
    warning->known |= known;
    warning->now = now;
    warning->ever |= now || lately;
}

static void read_warnings(struct board *board, const char *sysfs)
{
    int word = 0, alarm = 0;
    bool has_word = read_gauge(sysfs, firmware, &word);
    bool has_alarm = read_gauge(sysfs, voltage_alarm, &alarm);
    unsigned lately = (unsigned)word >> FIRMWARE_LATELY_SHIFT;
    note(&board->undervoltage, has_word || has_alarm, alarm || (word & FIRMWARE_UNDERVOLTAGE),
         lately & FIRMWARE_UNDERVOLTAGE);
    note(&board->throttling, has_word, word & FIRMWARE_SLOWED, lately & FIRMWARE_SLOWED);
}

void board_read(struct board *board, const char *sysfs)
{
    if (!read_text(sysfs, "firmware/devicetree/base/model", board->model))
        read_text(sysfs, "class/dmi/id/product_name", board->model);

    struct utsname names = {0};
    uname(&names);
    snprintf(board->linux_release, sizeof board->linux_release, "%s", names.release);

    struct sysinfo info = {0};
    sysinfo(&info);
    board->uptime = info.uptime;
    board->memory_mib = (int)((uint64_t)info.totalram * info.mem_unit / MIB);

    board->has_temperature = false;
    for (int i = 0; i < LENGTH(thermometers) && !board->has_temperature; i++)
        board->has_temperature = read_gauge(sysfs, thermometers[i], &board->millidegrees);
    read_warnings(board, sysfs);
}
