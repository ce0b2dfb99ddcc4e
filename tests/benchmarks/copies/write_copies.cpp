// Writes each copied C++ program into a namespace of its own.
#include <fstream>

#include "assets/snippets.hpp"

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    std::ofstream file(argv[1]);
    for (const char* topic : {"line", "distance", "circle", "circle_segment", "crossing"}) {
        const std::string program = linelab::snippet_to_run({topic}, linelab::Language::cpp);
        file << "namespace copied_" << topic << " {\n" << program.substr(0, program.find("int main")) << "}\n";
    }
    return file.flush() ? 0 : 1;
}
