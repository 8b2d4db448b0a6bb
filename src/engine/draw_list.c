#include <gyre/object.h>
#include <gyre/order.h>

#include <errno.h>
#include <stdlib.h>

struct gyre_draw_list {
    int count, capacity;
    struct gyre_object *objects;
    struct gyre_depth *depths; /* and as many spare */
};

int gyre_draw_list_create(int capacity, struct gyre_draw_list **list)
{
    if (capacity < 1)
        return -EINVAL;
    struct gyre_draw_list *made = calloc(1, sizeof *made);
    if (!made || !(made->objects = calloc(capacity, sizeof *made->objects)) ||
        !(made->depths = calloc(capacity, 2 * sizeof *made->depths))) {
        gyre_draw_list_destroy(made);
        return -ENOMEM;
    }
    made->capacity = capacity;
    *list = made;
    return 0;
}

void gyre_draw_list_destroy(struct gyre_draw_list *list)
{
    if (!list)
        return;
    free(list->objects);
    free(list->depths);
    free(list);
}

int gyre_draw_list_add(struct gyre_draw_list *list, const struct gyre_object *object)
{
    if (list->count == list->capacity)
        return -ENOSPC;
    list->depths[list->count] = (struct gyre_depth){object->z, list->count};
    list->objects[list->count++] = *object;
    return 0;
}

void gyre_draw_list_flush(struct gyre_draw_list *list, struct gyre_canvas *canvas)
{
    gyre_sort_depths(list->depths, list->depths + list->capacity, list->count);
    for (int i = 0; i < list->count; i++)
        gyre_draw_object(canvas, &list->objects[list->depths[i].item]);
    list->count = 0;
}
