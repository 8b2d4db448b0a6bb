/* The sample trees are written from the kernel's source, not copied from a board. */
#include "harness/harness.h"
#include "platform/system/board.h"
#include "support/array.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/utsname.h>

static char tree[64];

static void begin_tree(const char *name, int number)
{
    snprintf(tree, sizeof tree, "%s%d", name, number);
}

static void put_bytes(const char *name, const char *bytes, size_t size)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", tree, name);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(harness_scratch(path), 0700);
        *slash = '/';
    }
    harness_write(path, bytes, size);
}

static void put(const char *name, const char *text)
{
    put_bytes(name, text, strlen(text));
}

static struct board read_again(struct board board)
{
    board_read(&board, harness_scratch(tree));
    return board;
}

static struct board read_afresh(void)
{
    return read_again((struct board){0});
}

static const char *in_a_word(struct board_warning warning)
{
    if (!warning.known)
        return warning.now || warning.ever ? "baseless" : "unknown";
    if (warning.now)
        return warning.ever ? "now" : "forgotten";
    return warning.ever ? "earlier" : "never";
}

#define THROTTLED "bus/platform/devices/soc:firmware/get_throttled"

TEST(a_pi_gives_its_model_and_temperature)
{
    static const char model[] = "Raspberry Pi 4 Model B Rev 1.4";
    begin_tree("pi", 0);
    put_bytes("firmware/devicetree/base/model", model, sizeof model);
    put("class/hwmon/hwmon0/name", "nvme\n");
    put("class/hwmon/hwmon0/temp1_input", "30850\n");
    put("class/hwmon/hwmon1/name", "cpu_thermal\n");
    put("class/hwmon/hwmon1/temp1_input", "61322\n");
    struct board board = read_afresh();
    ck_assert_str_eq(board.model, model);
    ck_assert(board.has_temperature);
    ck_assert_int_eq(board.millidegrees, 61322);
}

TEST(a_pc_gives_its_own_and_no_warnings)
{
    begin_tree("pc", 0);
    put("class/dmi/id/product_name", "Box\033[2J \xc3\xa9  \n");
    put("class/thermal/thermal_zone0/temp", "");
    put("class/thermal/thermal_zone1/temp", "-2500\n");
    put("class/hwmon/hwmon0/name", "other_volt\n");
    put("class/hwmon/hwmon0/in0_lcrit_alarm", "1\n");
    struct board board = read_afresh();
    ck_assert_str_eq(board.model, "Box?[2J ??");
    ck_assert(board.has_temperature);
    ck_assert_int_eq(board.millidegrees, -2500);
    ck_assert_str_eq(in_a_word(board.undervoltage), "unknown");
    ck_assert_str_eq(in_a_word(board.throttling), "unknown");
}

TEST(with_no_files_the_kernel_still_answers)
{
    begin_tree("absent", 0);
    struct board board = read_afresh();
    struct utsname names;
    ck_assert_int_eq(uname(&names), 0);
    ck_assert_str_eq(board.linux_release, names.release);
    ck_assert(board.uptime > 0 && board.memory_mib > 0);
    ck_assert(!*board.model && !board.has_temperature);
}

static const struct {
    const char *word, *undervoltage, *throttling;
} words[] = {
    {"0\n", "never", "never"},
    {"50005\n", "now", "now"},
    {"50000\n", "earlier", "earlier"},
    {"10000\n", "earlier", "never"},
    {"20002\n", "never", "now"},
    {"80008\n", "never", "now"},
    {"e0000\n", "never", "earlier"},
    {"1\n", "now", "never"},
    {"", "unknown", "unknown"},
    {"5 volts\n", "unknown", "unknown"},
    {"ffffffffffffffffffff\n", "unknown", "unknown"},
};

LOOP_TEST(the_firmware_tells_of_undervoltage_and_throttling, LENGTH(words))
{
    begin_tree("word", _i);
    put(_i % 2 ? THROTTLED : "bus/platform/devices/soc@107c000000:firmware/get_throttled",
        words[_i].word);
    struct board board = read_afresh();
    ck_assert_str_eq(in_a_word(board.undervoltage), words[_i].undervoltage);
    ck_assert_str_eq(in_a_word(board.throttling), words[_i].throttling);
}

TEST(a_warning_is_remembered_after_the_kernel_has_cleared_it)
{
    begin_tree("cleared", 0);
    put(THROTTLED, "50005\n");
    struct board board = read_afresh();
    put(THROTTLED, "0\n");
    board = read_again(board);
    ck_assert_str_eq(in_a_word(board.undervoltage), "earlier");
    ck_assert_str_eq(in_a_word(board.throttling), "earlier");
}

TEST(the_mainline_kernel_tells_only_of_undervoltage)
{
    static const char *const alarms[] = {"0\n", "1\n", "0\n"};
    static const char *const expected[] = {"never", "now", "earlier"};
    begin_tree("mainline", 0);
    put("class/hwmon/hwmon2/name", "rpi_volt\n");
    struct board board = {0};
    for (int i = 0; i < LENGTH(alarms); i++) {
        put("class/hwmon/hwmon2/in0_lcrit_alarm", alarms[i]);
        board = read_again(board);
        ck_assert_str_eq(in_a_word(board.undervoltage), expected[i]);
        ck_assert_str_eq(in_a_word(board.throttling), "unknown");
    }
}
