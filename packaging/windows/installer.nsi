; Installs Wordring for one user, and so needs no administrator. package.sh defines the names in capitals.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AutoCloseWindow true
Name Wordring
BrandingText "Wordring ${VERSION}"
OutFile "${OUTPUT}"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Wordring"
!define CLASSES "Software\Classes"
; The player's games are in $LOCALAPPDATA\wordring, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Wordring"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(GamesStay)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language name game list licences uninstall gamesStay closeFirst tooOld
    !insertmacro MUI_LANGUAGE ${name}
    LangString GameFile ${LANG_${name}} "${game}"
    LangString ListFile ${LANG_${name}} "${list}"
    LangString Licences ${LANG_${name}} "${licences}"
    LangString Uninstall ${LANG_${name}} "${uninstall}"
    LangString GamesStay ${LANG_${name}} "${gamesStay}"
    LangString CloseFirst ${LANG_${name}} "${closeFirst}"
    LangString TooOld ${LANG_${name}} "${tooOld}"
!macroend
!insertmacro Language English "Wordring game" "Wordring word list" "Wordring's licences" "Uninstall Wordring" \
    "This removes Wordring. Your games, word lists and settings stay on this computer." \
    "Wordring is still open. Close it, then try again." "Wordring needs Windows 10 or later."
!insertmacro Language German "Wordring-Partie" "Wordring-Wortliste" "Lizenzen von Wordring" "Wordring deinstallieren" \
    "Wordring wird entfernt. Partien, Wortlisten und Einstellungen bleiben auf diesem Computer." \
    "Wordring ist noch geöffnet. Bitte schließen und erneut versuchen." "Wordring braucht Windows 10 oder neuer."
!insertmacro Language French "Partie de Wordring" "Liste de mots Wordring" "Licences de Wordring" "Désinstaller Wordring" \
    "Wordring va être supprimé. Vos parties, vos listes de mots et vos réglages restent sur cet ordinateur." \
    "Wordring est encore ouvert. Fermez-le, puis réessayez." "Wordring demande Windows 10 ou plus récent."
!insertmacro Language Spanish "Partida de Wordring" "Lista de palabras de Wordring" "Licencias de Wordring" \
    "Desinstalar Wordring" \
    "Se quitará Wordring. Las partidas, las listas de palabras y los ajustes se quedan en este equipo." \
    "Wordring sigue abierto. Ciérralo y vuelve a intentarlo." "Wordring necesita Windows 10 o posterior."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Wordring
VIAddVersionKey /LANG=0 FileDescription "Wordring Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Wordring authors"

; Windows can't replace or delete a running program, and half an installation is no use.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
    ${Loop}
!macroend

!macro AddFileType suffix class description
    WriteRegStr HKCU "${CLASSES}\${suffix}" "" ${class}
    WriteRegStr HKCU "${CLASSES}\${class}" "" "${description}"
    WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" '"$INSTDIR\wordring.exe",0'
    WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\wordring.exe" "%1"'
!macroend

!macro RemoveFileType suffix class
    DeleteRegKey HKCU "${CLASSES}\${class}"
    ; Another program may have taken the suffix since.
    ReadRegStr $0 HKCU "${CLASSES}\${suffix}" ""
    ${If} $0 == ${class}
        DeleteRegKey HKCU "${CLASSES}\${suffix}"
    ${EndIf}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Function .onInstSuccess
    ${IfNot} ${Silent}
        Exec '"$INSTDIR\wordring.exe"'
    ${EndIf}
FunctionEnd

Section
    !insertmacro WaitUntilClosed wordring.exe
    !insertmacro WaitUntilClosed wordring-cli.exe
    ; Only an earlier release knows which files it brought.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}

    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    CreateDirectory "$SMPROGRAMS\Wordring"
    CreateShortcut "$SMPROGRAMS\Wordring\Wordring.lnk" "$INSTDIR\wordring.exe"
    CreateShortcut "$SMPROGRAMS\Wordring\$(Licences).lnk" "$INSTDIR\LICENCES.txt"
    CreateShortcut "$SMPROGRAMS\Wordring\$(Uninstall).lnk" "$INSTDIR\uninstall.exe"
    !insertmacro AddFileType .wordring Wordring.Game "$(GameFile)"
    !insertmacro AddFileType .wordlist Wordring.List "$(ListFile)"
    ${RefreshShellIcons}

    WriteRegStr HKCU "${ENTRY}" DisplayName Wordring
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\wordring.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed wordring.exe
    !insertmacro WaitUntilClosed wordring-cli.exe
    !include installed.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Wordring\*.lnk"
    RMDir "$SMPROGRAMS\Wordring"
    !insertmacro RemoveFileType .wordring Wordring.Game
    !insertmacro RemoveFileType .wordlist Wordring.List
    DeleteRegKey HKCU "${ENTRY}"
    ${RefreshShellIcons}
SectionEnd
