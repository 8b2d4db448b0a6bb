#include "harness/harness.h"
#include "platform/system/power.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static struct gyre_error error;

static void run_in(const char *folder)
{
    mkdir(harness_scratch(folder), 0700);
    setenv("RUNTIME_DIRECTORY", harness_scratch(folder), 1);
}

TEST(the_service_leaves_the_one_file_that_it_means)
{
    run_in("gyrelift");
    ck_assert_int_eq(power_ask(POWER_REBOOT, &error), 0);
    ck_assert_int_eq(unlink(harness_scratch("gyrelift/reboot")), 0);
    ck_assert_int_eq(power_ask(POWER_OFF, &error), 0);
    ck_assert_int_eq(unlink(harness_scratch("gyrelift/poweroff")), 0);
    ck_assert_int_eq(rmdir(harness_scratch("gyrelift")), 0);

    ck_assert_int_eq(power_ask(POWER_OFF, &error), -ENOENT);
    assert_contains(error.message, "cannot power off: ");
}

TEST(any_other_run_refuses_and_says_why)
{
    unsetenv("RUNTIME_DIRECTORY");
    ck_assert_int_eq(power_ask(POWER_REBOOT, &error), -EPERM);
    assert_contains(error.message, "only gyrelift.service can reboot");

    run_in("another-service");
    ck_assert_int_eq(power_ask(POWER_OFF, &error), -EPERM);
    ck_assert_int_eq(rmdir(harness_scratch("another-service")), 0);
}
