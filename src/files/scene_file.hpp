#pragma once

#include "document/document.hpp"
#include "files/disk.hpp"

namespace linelab {

/// The newest format that is understood, and the one that is written.
inline constexpr int scene_format = 1;

/// Reads the text of a scene file. Throws FileError with every fault, each as "NAME:LINE: cause".
/// What comes back is within limits.hpp, and each of its bodies has a start_state().
Document parse_document(std::string_view text, std::string_view name);

/// The same for a file.
Document read_document(const std::filesystem::path& path);

/// The text of a scene file, which parse_document() turns back into an equal document.
std::string document_text(const Document& document);

/// Whether the text of a scene file has comments that saving it again would not keep. Throws FileError.
bool has_own_comments(std::string_view text);

/// Saves atomically. Throws FileError, and leaves the old file alone, if the new one would not open again.
void save_document(const std::filesystem::path& path, const Document& document);

}  // namespace linelab
