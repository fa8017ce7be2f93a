// On Linux this is wordring-cli. It answers a plain `solve RACK...` without loading Qt, which would take longer than
// the answer does, and hands all else, including whatever goes wrong, to the full program.
#include "cli/solution_text.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <filesystem>

namespace wordring::cli {
namespace {

/// The mapping lasts as long as the process does. Empty if it fails.
std::span<const std::byte> mapForGood(const std::filesystem::path& path)
{
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    struct stat status {};
    if (file < 0 || fstat(file, &status) != 0)
        return {};
    const auto size = static_cast<std::size_t>(status.st_size);
    const void* bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
    return bytes == MAP_FAILED ? std::span<const std::byte>() : std::span(static_cast<const std::byte*>(bytes), size);
}

/// The exit status, or nothing if the full program must do it.
std::optional<int> solveQuickly(const std::vector<std::string_view>& arguments, const std::filesystem::path& folder)
{
    if (arguments.size() < 3 || arguments[1] != "solve")
        return std::nullopt;
    const auto racks = std::span(arguments).subspan(2);
    if (!std::ranges::all_of(racks, isSolvableRack))
        return std::nullopt;
    const auto lexicon = Lexicon::open(mapForGood(folder / WORDRING_DATA_FROM_BIN / "english.lexicon"), nullptr);
    if (!lexicon)
        return std::nullopt;
    for (const std::string_view rack : racks)
        std::fputs(solutionText(rack, **lexicon).c_str(), stdout);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return 0;
    std::fputs("wordring-cli: standard output: the results could not be written\n", stderr);
    return 1;
}

} // namespace
} // namespace wordring::cli

int main(int argc, char** argv)
{
    std::error_code error;
    std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error && argc > 0)
        program = std::filesystem::canonical(argv[0], error);
    const std::filesystem::path folder = program.parent_path();
    if (const std::optional<int> status = wordring::cli::solveQuickly({argv, argv + argc}, folder))
        return *status;

    const std::filesystem::path full = folder.parent_path() / "libexec/wordring-cli-full";
    execv(full.c_str(), argv);
    const std::string cause = std::generic_category().message(errno);
    std::fprintf(stderr, "wordring-cli: %s: %s. Reinstall Wordring.\n", full.c_str(), cause.c_str());
    return 1;
}
