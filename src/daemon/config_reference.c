#include "daemon/config_reference.h"

#include "daemon/config.h"

#include <string.h>

static const char *proviso(const struct setting *setting)
{
    return setting->file_only       ? " Only in the file; needs a restart."
           : setting->needs_restart ? " Needs a restart."
                                    : "";
}

static void print_example(FILE *file, enum setting_id id, const char *initial)
{
    const struct setting *setting = &setting_table[id];
    int section_length = (int)strcspn(setting->name, ".");
    if (!id || strncmp(setting->name, setting_table[id - 1].name, section_length + 1) != 0)
        fprintf(file, "\n[%.*s]\n", section_length, setting->name);
    fprintf(file, "\n# %s%s\n# Values: %s.\n#%s = %s\n", setting->help, proviso(setting),
            setting_range(id).text, setting_key(id), initial);
}

void config_print_reference(FILE *file, enum reference_form form)
{
    static const char *const headings[] = {
        [REFERENCE_EXAMPLE] =
            "# Gyrelift's settings, each at its default. Copy this to " CONFIG_DEFAULT_PATH ",\n"
            "# and take the # from before any key that you change. Then:\n"
            "#\n"
            "#     sudo gyrelift --check-config " CONFIG_DEFAULT_PATH "\n"
            "#     sudo systemctl reload gyrelift\n",
        [REFERENCE_MARKDOWN] = "| setting | default | values | meaning |\n|---|---|---|---|\n",
        [REFERENCE_HELP] = "\nSettings, with their defaults:\n",
    };
    fputs(headings[form], file);
    struct settings defaults = settings_defaults();
    for (int id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = &setting_table[id];
        struct setting_text initial = settings_format(&defaults, id);
        if (form == REFERENCE_EXAMPLE)
            print_example(file, id, initial.text);
        else if (form == REFERENCE_MARKDOWN)
            fprintf(file, "| `%s` | %s | %s | %s%s |\n", setting->name, initial.text,
                    setting_range(id).text, setting->help, proviso(setting));
        else
            fprintf(file, "  %s=%s (%s)\n      %s\n", setting->name, initial.text,
                    setting_range(id).text, setting->help);
    }
}
