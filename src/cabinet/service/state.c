#include "cabinet/service/state.h"

static const struct page *const pages[PAGE_COUNT] = {
#define PAGE(id, name) [PAGE_##id] = &name##_page,
#include "cabinet/service/pages.def"
#undef PAGE
};

const struct page *page_on_show(const struct service *menu)
{
    return pages[shown_page(menu)->id];
}

void list_page(const struct service *menu, const struct service_view *view, struct rows *rows)
{
    const struct page *page = page_on_show(menu);
    struct page_layout layout = page_layout(view->canvas);
    int sheet = page->form == FORM_SHEETS ? shown_page(menu)->cursor : 0;
    *rows = (struct rows){.columns = layout.columns,
                          .sheet_lines = layout.sheet_lines,
                          .first = sheet * layout.sheet_lines};
    if (page->list)
        page->list(menu, view, rows);
}

void open_page(const struct visit *visit, enum page_id id, int subject)
{
    visit->menu->depth = gyre_min(visit->menu->depth + 1, MOST_OPEN_PAGES - 1);
    *top_page(visit) = (struct open_page){.id = id, .subject = subject};
}

void close_page(const struct visit *visit)
{
    const struct page *page = page_on_show(visit->menu);
    if (page->leave)
        page->leave(visit);
    keys_forget(&visit->menu->keys);
    if (visit->menu->depth > 0)
        visit->menu->depth--;
    else
        make_wish(visit, WISH_LEAVE, 0);
}

static void follow_link(const struct visit *visit, int page)
{
    open_page(visit, page, 0);
}

struct row *rows_link(struct rows *rows, enum page_id id, const char *help)
{
    return rows_item(rows, pages[id]->title, help, follow_link, id);
}

static void go_back(const struct visit *visit, int subject)
{
    (void)subject;
    close_page(visit);
}

struct row *rows_back(struct rows *rows, const char *label, const char *help)
{
    return rows_item(rows, label, help, go_back, 0);
}

struct wish *make_wish(const struct visit *visit, enum wish_kind kind, int subject)
{
    struct wishes *wishes = visit->wishes;
    wishes->count = gyre_min(wishes->count + 1, MAX_WISHES);
    struct wish *wish = &wishes->each[wishes->count - 1];
    *wish = (struct wish){.kind = kind, .subject = subject};
    return wish;
}

void play_sample(const struct visit *visit, int sample)
{
    struct sound_moment *sound = &visit->menu->sound;
    sound->effects[sound->effect_count++] =
        (struct sound){.sample = sample, .pitch = GYRE_ONE, .gain = GYRE_ONE};
}

void rows_countdown(struct rows *rows, const char *label, int ticks_left, int ticks)
{
    struct row *row = rows_add(rows, label);
    row->has_bar = true;
    row->bar = gyre_from_int(gyre_max(ticks_left, 0)) / ticks;
    SPELL(row->note, "%d s", whole_seconds(ticks_left));
}
