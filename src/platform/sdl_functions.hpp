// SDL is loaded only once it is used. A function that is missing here works, but makes every command start slowly.
#pragma once

#include <SDL.h>

#include "base/late_function.hpp"

namespace mesquite::platform {

inline constexpr const char* sdl_library = "libSDL2-2.0.so.0";

MESQUITE_LATE_FUNCTION(sdl_library, SDL_AudioInit);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_AudioQuit);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_CloseAudioDevice);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_CreateRGBSurfaceWithFormat);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_CreateRenderer);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_CreateTexture);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_CreateWindow);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_DestroyRenderer);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_DestroyTexture);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_DestroyWindow);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_FillRect);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_FlushEvent);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_FreeSurface);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_CreateContext);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_DeleteContext);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_GetDrawableSize);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_SetAttribute);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_SetSwapInterval);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GL_SwapWindow);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GameControllerClose);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GameControllerName);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GameControllerNameForIndex);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GameControllerOpen);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetClipboardText);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetCurrentAudioDriver);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetCurrentDisplayMode);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetCurrentVideoDriver);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetDesktopDisplayMode);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetError);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetHint);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetRendererOutputSize);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetScancodeFromName);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetScancodeName);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetWindowDisplayIndex);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetWindowFlags);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetWindowFromID);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetWindowSize);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_GetWindowSurface);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasAVX);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasAVX2);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasAVX512F);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasNEON);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasSSE2);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_HasSSE42);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_InitSubSystem);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_JoystickGetDeviceInstanceID);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_NumJoysticks);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_OpenAudioDevice);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_PauseAudioDevice);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_PollEvent);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_PumpEvents);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_QuitSubSystem);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_RenderClear);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_RenderCopy);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_RenderPresent);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_RenderSetVSync);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_SetHint);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_SetRelativeMouseMode);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_SetWindowFullscreen);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_SetWindowSize);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_SetWindowTitle);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_StartTextInput);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_StopTextInput);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_TLSCleanup);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_UpdateTexture);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_UpdateWindowSurface);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_UpperBlitScaled);
MESQUITE_LATE_FUNCTION(sdl_library, SDL_free);

}  // namespace mesquite::platform
