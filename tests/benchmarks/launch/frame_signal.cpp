// Preloaded into a program, it prints a line for each frame shown: the processor time used so far, in seconds.
#include <cstdio>
#include <ctime>

#include <SDL_render.h>
#include <dlfcn.h>

// NOLINTNEXTLINE(readability-identifier-naming): it stands in for SDL's function
extern "C" void SDL_RenderPresent(SDL_Renderer* renderer) {
    reinterpret_cast<decltype(&SDL_RenderPresent)>(dlsym(RTLD_NEXT, "SDL_RenderPresent"))(renderer);
    dprintf(1, "%f\n", static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}
