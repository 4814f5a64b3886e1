import RootstockBuild

struct CompletionsCommand: Command {
    var usage: Usage {
        Usage(name: "completions", operand: "bash|zsh|fish", summary: "Prints the script that completes commands.")
    }

    func run(_ arguments: Arguments) throws {
        guard let script = arguments.operand.flatMap({ Self.scripts[$0] }) else {
            throw CommandError(misuse: "Name the shell: bash, zsh or fish.")
        }
        Terminal.output(script)
    }

    private static let scripts = [
        "bash": #"""
        _rootstock() {
            local lines
            mapfile -t lines < <(command rootstock \#(Completion.verb) "${COMP_WORDS[@]:1:COMP_CWORD}")
            case "${lines[0]}" in
                files) compopt -o default ;;
                folders) compopt -o dirnames ;;
            esac
            lines=("${lines[@]:1}")
            COMPREPLY=("${lines[@]%%$'\t'*}")
        }
        complete -F _rootstock rootstock
        """#,
        "zsh": #"""
        #compdef rootstock
        local -a lines choices
        lines=("${(@f)$(command rootstock \#(Completion.verb) "${(@)words[2,CURRENT]}")}")
        case $lines[1] in
            files) _files ;;
            folders) _files -/ ;;
            *)
                choices=("${(@)${(@)lines[2,-1]%$'\t'}/$'\t'/:}")
                _describe rootstock choices
                ;;
        esac
        """#,
        "fish": #"""
        function __rootstock_complete
            set -l typed (commandline -ct)
            set -l lines (command rootstock \#(Completion.verb) (commandline -opc)[2..] "$typed")
            switch $lines[1]
                case files
                    __fish_complete_path "$typed"
                case folders
                    __fish_complete_directories "$typed"
                case '*'
                    string join -- \n $lines[2..]
            end
        end
        complete -c rootstock -f -a '(__rootstock_complete)'
        """#,
    ]
}
