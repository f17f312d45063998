#include "core/base/error.h"
#include "core/io/homework/marking.h"
#include "core/io/scene/examples.h"

#include <cstdint>
#include <cstdlib>

using namespace attention;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size) {
    static const Scene lesson = loadExample("challenges");
    static const MarkSheet blank(lesson);
    static const QList<Assignment> assignments = assignmentsOf(lesson);
    Answers answers;
    if (!failureOf([&] {
             answers = parseAnswers(QByteArrayView(data, qsizetype(size)).toByteArray());
         }).isEmpty())
        return 0;
    // Written out it may be too long to read again, but never something else.
    const QByteArray written = serialiseAnswers(answers);
    if (written.size() <= Answers::mostBytes && parseAnswers(written) != answers)
        std::abort();

    // A challenge's id is hard to hit upon, so the values are tried on each.
    const QList<Attempt> attempts = answers.attempts.values();
    for (int index = 0; index < assignments.size(); ++index)
        answers.attempts[assignments[index].id] = attempts.value(index);
    MarkSheet sheet = blank;
    sheet.add(answers, "file");
    if (sheet.csv().count('\n') != 2)
        std::abort();
    return 0;
}
