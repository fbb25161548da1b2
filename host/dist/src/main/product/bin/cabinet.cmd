@echo off
rem Starts Cabinet, from any folder and through a link.
setlocal
set "self=%~f0"
rem dir shows a link's target in square brackets.
for /f "tokens=2 delims=[]" %%T in ('dir /a:l "%~f0" 2^>nul ^| find "<SYMLINK>"') do (
  if exist "%~dp0%%T" (set "self=%~dp0%%T") else set "self=%%T"
)
for %%F in ("%self%") do set "product=%%~dpF.."

set "java=java"
if exist "%JAVA_HOME%\bin\java.exe" set "java=%JAVA_HOME%\bin\java.exe"
if exist "%product%\runtime\bin\java.exe" set "java=%product%\runtime\bin\java.exe"
if "%java%"=="java" where /q java || (
  echo cabinet: there is no Java. Install Java 17 or later, or set JAVA_HOME. 1>&2
  exit /b 1
)

"%java%" -XX:+UseSerialGC -XX:-UsePerfData %CABINET_JAVA_OPTS% -jar "%product%\cabinet.jar" %*
exit /b %ERRORLEVEL%
