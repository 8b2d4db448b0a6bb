#include "daemon/cashier.h"
#include "harness/harness.h"

#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static struct cabinet *make_cabinet(void)
{
    struct cabinet *cabinet;
    struct gyre_error error;
    struct cabinet_setup setup = {.scene = "attract", .width = 640, .height = 360};
    ck_assert_msg(cabinet_create(&setup, harness_assets(), &cabinet, &error) == 0, "%s",
                  error.message);
    return cabinet;
}

static struct store *open_store(void)
{
    struct store *store;
    struct gyre_error error;
    ck_assert_msg(store_open(harness_scratch("till"), &store, &error) == 0, "%s", error.message);
    return store;
}

TEST(coins_left_in_the_latch_at_a_stop_are_booked_and_start_no_game)
{
    enum { MORE_THAN_A_TICK_HOLDS = 600 };
    struct cabinet *cabinet = make_cabinet();
    struct cashier cashier = {.store = open_store()};
    struct latch latch = {0};
    latch_write(&latch, 0, (struct gyre_seat){.buttons = GYRE_BUTTON_START, .coins = 1});
    latch_add_coins(&latch, 1, MORE_THAN_A_TICK_HOLDS);
    cashier_drain(&cashier, cabinet, &latch);
    ck_assert(!cabinet_report(cabinet).in_game);
    cashier_close(&cashier, cabinet);
    store_close(cashier.store);
    cabinet_destroy(cabinet);

    struct store *store = open_store();
    ck_assert_int_eq(cashier_booked_coins(store, 0), 1);
    ck_assert_int_eq(cashier_booked_coins(store, 1), MORE_THAN_A_TICK_HOLDS);
    ck_assert_int_eq(store_opening_purse(store).pockets[0].credits, 1 + MORE_THAN_A_TICK_HOLDS);
    store_close(store);
}

/* A cabinet whose meter and lockout are plain files. */
struct till {
    struct cabinet *cabinet;
    struct cashier cashier;
    struct latch latch;
    char folder[PATH_MAX], meter[PATH_MAX], lockout[PATH_MAX];
};

static void add_led(const char *name, char path[PATH_MAX])
{
    mkdir(harness_scratch(name), S_IRWXU);
    char brightness[64];
    snprintf(brightness, sizeof brightness, "%s/brightness", name);
    snprintf(path, PATH_MAX, "%s", harness_write(brightness, "0\n", 2));
}

/* Check's time limit ends a wait that is in vain. */
static void await_led(const char *path, bool lit)
{
    for (int first = EOF; first == EOF || (first != '0') != lit; usleep(1000)) {
        FILE *file = fopen(path, "re");
        first = fgetc(file);
        fclose(file);
    }
}

static void open_till(struct till *till)
{
    *till = (struct till){.cabinet = make_cabinet()};
    add_led("meter", till->meter);
    add_led("lockout", till->lockout);
    snprintf(till->folder, sizeof till->folder, "%s", harness_scratch("."));
    struct outputs_options options = {
        .folder = till->folder, .names = {[OUTPUT_METER] = "meter", [OUTPUT_LOCKOUT] = "lockout"}};
    struct gyre_error error;
    ck_assert_int_eq(store_open(NULL, &till->cashier.store, &error), 0);
    ck_assert_int_eq(outputs_start(&options, &till->cashier.outputs, &error), 0);
    cabinet_tick(till->cabinet, &(struct gyre_controls){0});
    cashier_settle(&till->cashier, till->cabinet);
    await_led(till->lockout, true);
}

static void close_till(struct till *till)
{
    outputs_stop(till->cashier.outputs);
    store_close(till->cashier.store);
    cabinet_destroy(till->cabinet);
}

TEST(the_lockout_is_shut_for_as_long_as_a_pause_lasts)
{
    static struct till till;
    open_till(&till);
    cashier_set_paused(&till.cashier, till.cabinet, true);
    await_led(till.lockout, false);
    cashier_set_paused(&till.cashier, till.cabinet, false);
    await_led(till.lockout, true);
    close_till(&till);
}

static void *drop_coin_as_the_meter_clicks(void *context)
{
    struct till *till = context;
    await_led(till->meter, true);
    latch_add_coins(&till->latch, 0, 1);
    await_led(till->meter, false);
    await_led(till->meter, true);
    await_led(till->meter, false);
    await_led(till->meter, true);
    return NULL;
}

TEST(a_coin_that_comes_while_the_meter_catches_up_is_booked_and_metered)
{
    static struct till till;
    open_till(&till);
    pthread_t player;
    ck_assert_int_eq(pthread_create(&player, NULL, drop_coin_as_the_meter_clicks, &till), 0);
    latch_add_coins(&till.latch, 0, 2);
    cashier_await_meters(&till.cashier, till.cabinet, &till.latch);
    pthread_join(player, NULL);
    await_led(till.lockout, false);
    ck_assert_int_eq(cabinet_report(till.cabinet).credits, 3);
    while (cashier_booked_coins(till.cashier.store, 0) != 3)
        usleep(1000);
    close_till(&till);
}
