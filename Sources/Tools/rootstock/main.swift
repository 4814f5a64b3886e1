import RootstockCommands

CommandLineTool.main()
