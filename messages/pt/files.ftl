# Saves that are carried as files.

files-save = Em um arquivo
files-save-note = Para continuar em outro aparelho.
files-load = De um arquivo
files-load-note = Um jogo salvo em outro aparelho.
files-downloaded = { $name } está nos seus downloads
files-open-note = Escolha nos seus arquivos um cartucho, um jogo do MAME ou um jogo salvo.

files-in-folder = Em { $folder }.
files-elsewhere = Procurar nas pastas
files-elsewhere-note = Ou arraste o arquivo para esta janela.
files-none = Este jogo não está salvo nos seus downloads.

files-damaged =
    { $name } não é um jogo salvo, ou está danificado.
    ({ $cause })
files-unfit =
    { $name } não serve para este cartucho.
    ({ $cause })
files-newer = { $name } precisa de um Glasshouse mais novo.
files-no-cartridge = { $name } é um jogo salvo de { $id }, que não está na estante. Abra esse cartucho primeiro.
