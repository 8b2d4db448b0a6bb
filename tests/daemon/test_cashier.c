#include "daemon/cashier.h"
#include "harness/harness.h"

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
