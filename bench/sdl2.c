/* SDL2, with each tile as a run-length surface in the canvas's own format. */
#include "bench.h"

#include <SDL.h>

struct sdl2 {
    struct contender contender;
    SDL_Surface *canvas, *tiles[GYRE_SHEET_HEADINGS];
    const uint32_t *colours;
};

static const uint32_t key_rgb = 0xff00ff;

static void draw(struct contender *contender, const struct workload *workload)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    for (int i = 0; i < PLACEMENTS; i++) {
        struct placement at = workload->placements[i];
        SDL_BlitSurface(sdl->tiles[at.tile], NULL, sdl->canvas, &(SDL_Rect){at.x, at.y, 0, 0});
    }
}

static void *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (uint8_t *)surface->pixels + y * surface->pitch + x * surface->format->BytesPerPixel;
}

static uint32_t rgb_at(const struct contender *contender, int x, int y)
{
    const struct sdl2 *sdl = (const struct sdl2 *)contender;
    const void *pixel = pixel_at(sdl->canvas, x, y);
    return sdl->canvas->format->palette ? sdl->colours[*(const uint8_t *)pixel]
                                        : *(const uint32_t *)pixel;
}

static void destroy(struct contender *contender)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++) {
        /* SDL falls back to a slower blitter without saying so. */
        if (!(sdl->tiles[i]->flags & SDL_RLEACCEL))
            die("SDL2 did not use its run-length blitter");
        SDL_FreeSurface(sdl->tiles[i]);
    }
    SDL_FreeSurface(sdl->canvas);
    free(sdl);
}

/* Indexed surfaces all start with the same palette, so SDL copies their indices as they are. */
static SDL_Surface *make_surface(int width, int height, int bits)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, width, height, bits, bits == 8 ? SDL_PIXELFORMAT_INDEX8 : SDL_PIXELFORMAT_XRGB8888);
    if (!surface)
        die(SDL_GetError());
    return surface;
}

static SDL_Surface *make_tile(const struct workload *workload, int index, int bits)
{
    const struct gyre_image *sheet = workload->sheet;
    int side = workload->side;
    int left = index % GYRE_SHEET_PER_ROW * side, top = index / GYRE_SHEET_PER_ROW * side;
    SDL_Surface *tile = make_surface(side, side, bits);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            uint8_t colour = sheet->pixels[(top + y) * sheet->width + left + x];
            if (bits == 8)
                *(uint8_t *)pixel_at(tile, x, y) = colour;
            else
                *(uint32_t *)pixel_at(tile, x, y) = colour ? sheet->colours[colour] : key_rgb;
        }
    SDL_SetColorKey(tile, SDL_TRUE, bits == 8 ? 0 : key_rgb);
    SDL_SetSurfaceRLE(tile, SDL_TRUE);
    return tile;
}

struct contender *sdl2_contender(const struct workload *workload, int bits)
{
    struct sdl2 *sdl = calloc(1, sizeof *sdl);
    if (!sdl)
        die("out of memory");
    sdl->colours = workload->sheet->colours;
    sdl->canvas = make_surface(CANVAS_WIDTH, CANVAS_HEIGHT, bits);
    SDL_FillRect(sdl->canvas, NULL, bits == 8 ? 0 : sdl->colours[0]);
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++)
        sdl->tiles[i] = make_tile(workload, i, bits);
    sdl->contender = (struct contender){bits == 8 ? "SDL2 RLE, 8-bit" : "SDL2 RLE, 32-bit", draw,
                                        rgb_at, destroy};
    return &sdl->contender;
}
