#include "core/scene/inputs.h"

namespace attention {

QList<Cell> inputsOf(const Scene &scene) {
    QList<Cell> inputs;
    for (int layer = 0; layer < scene.layerCount(); ++layer)
        for (const StageInfo &info : allStages().first(int(Stage::Loss)))
            for (int head = 0; head < (info.perHead ? scene.headCount() : 1); ++head)
                if (const Cell input(info.stage, head, Cell::all, Cell::all,
                                     layer - scene.shownLayer());
                    (info.perLayer || layer == 0) && input.isInputOf(scene) &&
                    (!scene.heads[head].keysFrom ||
                     (info.role != Role::Key && info.role != Role::Value)))
                    inputs << input;
    return inputs;
}

double inputValue(const Scene &scene, const Cell &cell) {
    return (*inputMatrix(scene, cell))(cell.row, cell.column);
}

} // namespace attention
