#include "daemon/config_file.h"
#include "daemon/own_art.h"
#include "daemon/run.h"
#include "support/exit.h"
#include "support/log.h"

#include <gyre/simd.h>

static int check_config(const char *path)
{
    struct settings settings = settings_defaults();
    struct gyre_error error;
    int faults = config_file_load(path, &settings, &error);
    if (faults < 0)
        log_line(LOG_ERR, "%s", error.message);
    struct assets assets = {0};
    int bad_sheets = own_art_load(&settings, &assets);
    own_art_release(&assets);
    if (faults != 0 || bad_sheets != 0)
        return EXIT_BAD_INPUT;
    for (int id = 0; id < SETTING_COUNT; id++)
        printf("%s = %s\n", setting_table[id].name, settings_format(&settings, id).text);
    return EXIT_SUCCESS;
}

static int run(const struct options *options)
{
    struct gyre_error error;
    const char *simd = getenv("GYRELIFT_SIMD");
    if (simd && *simd && gyre_simd_select(simd, &error) < 0) {
        log_line(LOG_ERR, "GYRELIFT_SIMD: %s", error.message);
        return EXIT_BAD_INPUT;
    }

    struct plan plan;
    int result = plan_make(options, &plan, &error);
    if (result == 0)
        result = run_daemon(options, &plan, &error);
    replay_destroy(plan.replay);
    if (result < 0)
        log_line(LOG_ERR, "%s", error.message);
    return exit_status_of(result);
}

int main(int argc, char **argv)
{
    struct options options;
    struct gyre_error error;
    if (options_parse(argc, argv, &options, &error) < 0) {
        log_line(LOG_ERR, "%s; see --help", error.message);
        return EXIT_BAD_INPUT;
    }

    switch (options.action) {
    case ACTION_HELP:
        options_print_help(stdout);
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("gyrelift " GYRELIFT_VERSION);
        return EXIT_SUCCESS;
    case ACTION_CHECK_CONFIG:
        return check_config(options.config);
    default:
        return run(&options);
    }
}
