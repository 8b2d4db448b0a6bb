/* SDL2's side: its run-length blitters in three formats, and its software renderer. */
#include "bench.h"

#include "support/colours.h"

#include <SDL.h>
#include <math.h>

enum mode { MODE_INDEXED, MODE_KEYED, MODE_ARGB, MODE_RENDERER, MODE_COPY_EX };

/* The black and the white that do about as much as a mask's shades do. */
enum { SHADOW_ALPHA = 96, GLOW_ALPHA = 112, SDL_HALF = 128, SDL_OPAQUE = 255 };

/* How an image becomes a surface. */
struct finish {
    int alpha; /* under 0, index 0 is an ordinary colour */
    bool flat; /* whether every opaque pixel becomes this index and this colour */
    uint8_t index;
    uint32_t rgb;
};

static const struct finish solid = {.alpha = -1};

struct sdl2 {
    struct contender contender;
    const struct materials *materials;
    enum mode mode;
    SDL_Surface *canvas, *start, *screen, *panel, *tiles[GYRE_SHEET_HEADINGS];
    SDL_Renderer *renderer;
    SDL_Texture *texture;
};

static const uint32_t key_rgb = 0xff00ff;

static void draw_panel(struct sdl2 *sdl, SDL_Rect square)
{
    const int from[] = {0, PANEL_BORDER, PANEL_SIDE - PANEL_BORDER, PANEL_SIDE};
    const int to[] = {0, PANEL_BORDER, square.w - PANEL_BORDER, square.w};
    for (int y = 0; y < 3; y++)
        for (int x = 0; x < 3; x++)
            SDL_BlitScaled(
                sdl->panel,
                &(SDL_Rect){from[x], from[y], from[x + 1] - from[x], from[y + 1] - from[y]},
                sdl->canvas,
                &(SDL_Rect){square.x + to[x], square.y + to[y], to[x + 1] - to[x],
                            to[y + 1] - to[y]});
}

static void blit(struct contender *contender, int count)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    enum operation operation = sdl->materials->workload->operation;
    int side = sdl->materials->workload->side;
    uint32_t white =
        sdl->mode == MODE_INDEXED ? COLOUR_WHITE : sdl->materials->terrain->colours[COLOUR_WHITE];
    for (int i = 0; i < count; i++) {
        struct placement at = sdl->materials->placements[i];
        SDL_Rect square = {at.x - side / 2, at.y - side / 2, side, side};
        if (operation == OPERATION_PANEL)
            draw_panel(sdl, square);
        else if (operation == OPERATION_FILL || operation == OPERATION_CLEAR)
            SDL_FillRect(sdl->canvas, operation == OPERATION_FILL ? &square : NULL, white);
        else if (presents(operation))
            SDL_BlitScaled(sdl->canvas, NULL, sdl->screen, NULL);
        else
            SDL_BlitSurface(sdl->tiles[at.tile], NULL, sdl->canvas, &square);
    }
}

/* As two triangles. The terrain's are the canvas itself. */
static void draw_quad(struct sdl2 *sdl, struct placement at, bool terrain)
{
    static const int triangles[] = {0, 1, 2, 1, 3, 2};
    float scale = (float)at.scale / GYRE_ONE, half = (float)sdl->materials->workload->side / 2;
    float cosine = (float)gyre_cos(at.angle) / GYRE_ONE,
          sine = (float)gyre_sin(at.angle) / GYRE_ONE;
    uint8_t light = sdl->texture ? 255 : 0;
    SDL_Vertex corners[4];
    for (int i = 0; i < 4; i++) {
        float u = (float)(i & 1), v = (float)(i >> 1), x = 2 * u - 1, y = 2 * v - 1;
        corners[i] = (SDL_Vertex){{(float)at.x + half * scale * (cosine * x - sine * y),
                                   (float)at.y + half * scale * (sine * x + cosine * y)},
                                  {light, light, light, 255},
                                  {u, v}};
        if (!terrain)
            continue;
        x *= CANVAS_WIDTH / 2.0F / scale / (float)sdl->materials->terrain->width;
        y *= CANVAS_HEIGHT / 2.0F / scale / (float)sdl->materials->terrain->height;
        corners[i].position = (SDL_FPoint){u * CANVAS_WIDTH, v * CANVAS_HEIGHT};
        corners[i].tex_coord =
            (SDL_FPoint){0.5F + cosine * x + sine * y, 0.5F + cosine * y - sine * x};
    }
    SDL_RenderGeometry(sdl->renderer, sdl->texture, corners, 4, triangles, 6);
}

static void draw_outline(struct sdl2 *sdl, struct placement at)
{
    gyre_fix half = at.scale * sdl->materials->workload->side / 2;
    struct gyre_vec corner = gyre_vec_rotate((struct gyre_vec){-half, -half}, at.angle);
    SDL_Point points[5];
    for (int i = 0; i < 5; i++, corner = (struct gyre_vec){-corner.y, corner.x})
        points[i] = (SDL_Point){at.x + gyre_floor(corner.x), at.y + gyre_floor(corner.y)};
    SDL_RenderDrawLines(sdl->renderer, points, 5);
}

static void copy_turned(struct sdl2 *sdl, struct placement at)
{
    int half = gyre_round(at.scale * sdl->materials->workload->side / 2);
    SDL_RenderCopyEx(sdl->renderer, sdl->texture, NULL,
                     &(SDL_Rect){at.x - half, at.y - half, 2 * half, 2 * half},
                     (double)at.angle / GYRE_ONE, NULL, SDL_FLIP_NONE);
}

static void render(struct contender *contender, int count)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    enum operation operation = sdl->materials->workload->operation;
    int side = sdl->materials->workload->side;
    for (int i = 0; i < count; i++) {
        struct placement at = sdl->materials->placements[i];
        if (operation == OPERATION_FADE)
            SDL_RenderFillRect(sdl->renderer, NULL);
        else if (operation == OPERATION_LINE)
            SDL_RenderDrawLine(sdl->renderer, at.x, at.y, at.end_x, at.end_y);
        else if (operation == OPERATION_OUTLINE)
            draw_outline(sdl, at);
        else if (operation == OPERATION_TINT || operation == OPERATION_SHADE)
            SDL_RenderFillRect(sdl->renderer,
                               &(SDL_Rect){at.x - side / 2, at.y - side / 2, side, side});
        else if (sdl->mode == MODE_COPY_EX)
            copy_turned(sdl, at);
        else
            draw_quad(sdl, at, operation == OPERATION_ROTOZOOM);
    }
    SDL_RenderFlush(sdl->renderer);
}

static void reset(struct contender *contender)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    struct gyre_rect clip = sdl->materials->clip;
    memcpy(sdl->canvas->pixels, sdl->start->pixels, (size_t)sdl->start->pitch * CANVAS_HEIGHT);
    SDL_SetClipRect(sdl->canvas, &(SDL_Rect){clip.x, clip.y, clip.width, clip.height});
}

static void *pixel_at(const SDL_Surface *surface, int x, int y)
{
    return (uint8_t *)surface->pixels + y * surface->pitch + x * surface->format->BytesPerPixel;
}

static uint32_t rgb_at(const struct contender *contender, int x, int y)
{
    const struct sdl2 *sdl = (const struct sdl2 *)contender;
    const void *pixel = sdl->screen
                            ? pixel_at(sdl->screen, SCREEN_FACTOR * x + 1, SCREEN_FACTOR * y + 1)
                            : pixel_at(sdl->canvas, x, y);
    return sdl->mode == MODE_INDEXED ? sdl->materials->terrain->colours[*(const uint8_t *)pixel]
                                     : *(const uint32_t *)pixel & 0xffffff;
}

static void destroy(struct contender *contender)
{
    struct sdl2 *sdl = (struct sdl2 *)contender;
    for (int i = 0; i < GYRE_SHEET_HEADINGS; i++) {
        /* SDL falls back to a slower blitter without saying so. */
        if (sdl->tiles[i] && !(sdl->tiles[i]->flags & SDL_RLEACCEL))
            die("SDL2 did not use its run-length blitter");
        SDL_FreeSurface(sdl->tiles[i]);
    }
    if (sdl->renderer)
        SDL_DestroyRenderer(sdl->renderer);
    SDL_FreeSurface(sdl->panel);
    SDL_FreeSurface(sdl->screen);
    SDL_FreeSurface(sdl->start);
    SDL_FreeSurface(sdl->canvas);
    free(sdl);
}

static SDL_Surface *make_surface(int width, int height, enum mode mode)
{
    static const uint32_t formats[] = {SDL_PIXELFORMAT_INDEX8, SDL_PIXELFORMAT_XRGB8888,
                                       SDL_PIXELFORMAT_ARGB8888};
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, formats[mode]);
    if (!surface)
        die(SDL_GetError());
    return surface;
}

/* Indexed surfaces all start with the same palette, so SDL copies their indices as they are. */
static SDL_Surface *convert(const struct gyre_image *image, struct gyre_rect area, enum mode mode,
                            struct finish finish)
{
    int alpha = finish.alpha;
    SDL_Surface *surface = make_surface(area.width, area.height, mode);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++) {
            uint8_t colour = image->pixels[(area.y + y) * image->width + area.x + x];
            uint32_t rgb = finish.flat ? finish.rgb : image->colours[colour];
            if (mode == MODE_INDEXED)
                *(uint8_t *)pixel_at(surface, x, y) = colour && finish.flat ? finish.index : colour;
            else if (mode == MODE_ARGB)
                *(uint32_t *)pixel_at(surface, x, y) = colour ? (uint32_t)alpha << 24 | rgb : 0;
            else
                *(uint32_t *)pixel_at(surface, x, y) = colour || alpha < 0 ? rgb : key_rgb;
        }
    if (mode != MODE_ARGB && alpha >= 0) {
        SDL_SetColorKey(surface, SDL_TRUE, mode == MODE_INDEXED ? 0 : key_rgb);
        SDL_SetSurfaceAlphaMod(surface, alpha);
        SDL_SetSurfaceBlendMode(surface,
                                alpha < SDL_OPAQUE ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    }
    return surface;
}

static SDL_Surface *convert_tile(const struct materials *materials, int index, enum mode mode)
{
    enum operation operation = materials->workload->operation;
    int side = materials->workload->side;
    struct finish finish = {.alpha = operation == OPERATION_ALPHA ? SDL_HALF : SDL_OPAQUE};
    if (operation == OPERATION_SHADOW)
        finish = (struct finish){SHADOW_ALPHA, .flat = true, .rgb = 0x000000};
    else if (operation == OPERATION_GLOW)
        finish = (struct finish){GLOW_ALPHA, .flat = true, .rgb = 0xffffff};
    else if (operation == OPERATION_SILHOUETTE)
        finish = (struct finish){SDL_OPAQUE, true, COLOUR_WHITE,
                                 materials->sheet->colours[COLOUR_WHITE]};
    return convert(materials->sheet,
                   (struct gyre_rect){index % GYRE_SHEET_PER_ROW * side,
                                      index / GYRE_SHEET_PER_ROW * side, side, side},
                   mode, finish);
}

static void prepare_renderer(struct sdl2 *sdl)
{
    const struct materials *materials = sdl->materials;
    const struct gyre_image *terrain = materials->terrain;
    enum operation operation = materials->workload->operation;
    /* Its default is to draw a line point by point, which is slower. */
    SDL_SetHint(SDL_HINT_RENDER_LINE_METHOD, "2");
    sdl->renderer = SDL_CreateSoftwareRenderer(sdl->canvas);
    if (operation == OPERATION_AFFINE || operation == OPERATION_ROTOZOOM) {
        SDL_Surface *surface = operation == OPERATION_AFFINE
                                   ? convert_tile(materials, 0, MODE_ARGB)
                                   : convert(terrain, gyre_image_area(terrain), MODE_KEYED, solid);
        sdl->texture = SDL_CreateTextureFromSurface(sdl->renderer, surface);
        SDL_FreeSurface(surface);
    } else if (operation == OPERATION_LINE || operation == OPERATION_OUTLINE) {
        uint32_t rgb = terrain->colours[COLOUR_WHITE];
        SDL_SetRenderDrawColor(sdl->renderer, rgb >> 16, rgb >> 8, rgb, SDL_OPAQUE);
    } else if (operation == OPERATION_SHADE) {
        SDL_SetRenderDrawBlendMode(sdl->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(sdl->renderer, 0, 0, 0, SHADOW_ALPHA);
    } else if (operation != OPERATION_BLOCK) {
        uint32_t rgb = terrain->colours[0];
        SDL_SetRenderDrawBlendMode(sdl->renderer, SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(sdl->renderer, rgb >> 16, rgb >> 8, rgb,
                               (operation == OPERATION_FADE ? FADE_STRENGTH : HALF_ALPHA) >> 8);
    }
}

static bool can_do(enum mode mode, enum operation operation)
{
    switch (operation) {
    case OPERATION_KEY:
    case OPERATION_OBJECT:
    case OPERATION_LIST:
    case OPERATION_POSE:
    case OPERATION_SILHOUETTE:
        return mode < MODE_RENDERER;
    case OPERATION_FILL:
    case OPERATION_CLEAR:
        return mode < MODE_ARGB;
    case OPERATION_AFFINE:
        return mode >= MODE_RENDERER;
    case OPERATION_SHADOW:
    case OPERATION_GLOW:
    case OPERATION_ALPHA:
        return mode == MODE_KEYED || mode == MODE_ARGB;
    case OPERATION_PANEL:
    case OPERATION_PRESENT:
    case OPERATION_TURNED:
        return mode == MODE_KEYED;
    default:
        return mode == MODE_RENDERER;
    }
}

struct contender *sdl2_contender(const struct materials *materials, int mode)
{
    static const char *const names[SDL2_MODES] = {"SDL2 8-bit", "SDL2 32-bit", "SDL2 ARGB",
                                                  "SDL2 renderer", "SDL2 CopyEx"};
    enum operation operation = materials->workload->operation;
    if (!can_do(mode, operation))
        return NULL;
    struct sdl2 *sdl = calloc(1, sizeof *sdl);
    if (!sdl)
        die("out of memory");
    sdl->materials = materials;
    sdl->mode = mode;

    enum mode depth = mode == MODE_INDEXED ? MODE_INDEXED : MODE_KEYED;
    sdl->canvas = make_surface(CANVAS_WIDTH, CANVAS_HEIGHT, depth);
    sdl->start = convert(materials->terrain, starting_area(materials), depth, solid);
    if (mode >= MODE_RENDERER) {
        prepare_renderer(sdl);
    } else if (operation == OPERATION_PANEL) {
        sdl->panel = convert(materials->panel, gyre_image_area(materials->panel), depth, solid);
    } else if (presents(operation)) {
        sdl->screen =
            make_surface(SCREEN_FACTOR * CANVAS_WIDTH, SCREEN_FACTOR * CANVAS_HEIGHT, depth);
    } else if (operation != OPERATION_FILL && operation != OPERATION_CLEAR) {
        for (int i = 0; i < GYRE_SHEET_HEADINGS; i++) {
            sdl->tiles[i] = convert_tile(materials, i, mode);
            SDL_SetSurfaceRLE(sdl->tiles[i], SDL_TRUE);
        }
    }
    sdl->contender = (struct contender){names[mode], reset, mode >= MODE_RENDERER ? render : blit,
                                        rgb_at, destroy};
    return &sdl->contender;
}
