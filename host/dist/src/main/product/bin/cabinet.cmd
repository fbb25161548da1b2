@echo off
rem Starts Cabinet, from any folder and through a link.
setlocal DisableDelayedExpansion
set "product=%~dp0.."
if exist "%product%\cabinet.jar" goto find_java

rem This is a link, whose target dir shows in square brackets.
set "self=%~f0"
for /f "tokens=2 delims=[]" %%T in ('dir /a:l "%~f0" 2^>nul ^| findstr /c:"<SYMLINK>"') do set "self=%%T"
if exist "%~dp0%self%" set "self=%~dp0%self%"
for %%F in ("%self%") do set "product=%%~dpF.."
if exist "%product%\cabinet.jar" goto find_java
echo cabinet: cabinet.jar is missing. Extract the whole zip, and leave cabinet.cmd in its folder. 1>&2
exit /b 1

:find_java
set "java=%product%\runtime\bin\java.exe"
if exist "%java%" goto start
if not defined JAVA_HOME goto search_path
rem People often put quotes into the variable itself.
set "java=%JAVA_HOME:"=%\bin\java.exe"
if exist "%java%" goto start

:search_path
for %%J in (java.exe) do set "java=%%~$PATH:J"
if defined java goto start
echo cabinet: there is no Java. Install Java 17 or later, or set JAVA_HOME. 1>&2
exit /b 1

:start
"%java%" -XX:-UsePerfData -Xms8m %CABINET_JAVA_OPTS% -jar "%product%\cabinet.jar" %*
exit /b %ERRORLEVEL%
